"""pytest --cov, which must reach the converters in the workers."""

import json
import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from opspec.suites.plugin.coverage import converter_files

CONVERTER = """
import os
from opspec.tensorrt import converter, trt

@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    if len(inputs[0].shape) == 1:
        os.abort()
    if len(inputs[0].shape) == 2:
        rank = "reached"
    if len(inputs[0].shape) == 7:
        rank = "not reached"
    return network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
"""
SPEC = """
inputs:
  x: {dtype: float32, shape: [[3], [2, 3], [2, 3, 4]]}
"""


def measured(project, *arguments):
    project.spec(SPEC)
    project.generate()
    ran = project.pytest(*arguments, "--cov-branch", "--cov-report=json")
    assert "CoverageWarning" not in ran.out + ran.err
    files = json.loads((project.root / "coverage.json").read_text())["files"]
    return ran, {Path(name).resolve(): file for name, file in files.items()}


def test_the_branch_that_no_case_reaches_is_missing_across_workers_and_crashes(project):
    mine = project.write("mine/my.py", CONVERTER)
    ran, files = measured(project, "--converters=mine/my.py", "-n2", "--pack-size=2", "--cov=mine")
    assert {record["stage"] for record in ran.records} == {"agreed", "crash"}
    assert list(files) == [mine]
    # Line 7 ended its process, so it could not be saved.
    assert files[mine]["missing_lines"] == [7, 11]
    assert files[mine]["missing_branches"] == [[6, 7], [10, 11]]
    assert [path.name for path in project.root.glob(".coverage*")] == [".coverage"]


def test_a_bare_cov_measures_the_bundled_converters_and_a_checkout(project, repository):
    if not (repository / "build/paddle-3.3.1").exists() and "CI" not in os.environ:
        pytest.skip("Paddle's converters are not here: run `make build/paddle-3.3.1`")
    checkout = shutil.copytree(repository / "build/paddle-3.3.1", project.root / "Paddle")
    before = set(checkout.rglob("*"))
    theirs, ours = (
        checkout / "python/paddle/tensorrt",
        repository.resolve() / "generator/opspec/tensorrt/converters",
    )
    ran, files = measured(
        project, "--target=tensorrt", "--target=paddle-trt", "--paddle-source=Paddle", "--cov"
    )
    assert ran.status == 0 and set(checkout.rglob("*")) == before
    assert all(theirs in path.parents or ours in path.parents for path in files)
    functions = files[theirs / "impls/activation.py"]["functions"]
    assert functions["activation_converter"]["executed_lines"]
    assert not functions["softmax_converter"]["executed_lines"]
    assert files[ours / "activation.py"]["executed_lines"] and files[ours / "pooling.py"]["missing_branches"]


def test_a_bare_cov_takes_your_converters_in_place_of_the_bundled_ones(project):
    given = SimpleNamespace(opspec_targets=[], opspec_converters=["my.py", "our.ops"])
    assert list(converter_files(given)) == [str(project.root / "my.py"), "*/our/ops.py", "*/our/ops/*"]
