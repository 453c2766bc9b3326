"""`opspec gpu-check` and its stored networks. The GPU here is a stand-in, which runs the evaluator."""

import json
import re
import sysconfig
import venv
from dataclasses import replace
from pathlib import Path
from subprocess import run

import numpy as np
import pytest

from opspec.core.formats import networks as stored
from opspec.core.outcome import Failure
from opspec.tensorrt import trt
from opspec.tensorrt.engine.network import Network
from opspec.tensorrt.engine.rebuild import RebuiltNetwork
from opspec.tensorrt.evaluator import evaluate
from opspec.tensorrt.evaluator.control import BOUNDARIES
from opspec.tensorrt.evaluator.layer import READERS, kind_of

# What it does wrong is chosen by the first value that is fed.
STAND_IN = """
import os, sys
from types import SimpleNamespace

if "supervise" in " ".join(sys.orig_argv):
    from opspec.tensorrt.engine import network
    from opspec.tensorrt.evaluator import evaluate
    from opspec.tensorrt.gpu.runner import Gpu
    from opspec.core.outcome import Failure
    from opspec.core.outcome import Stage

    if "OLDER" in os.environ:
        del network.trt.INetworkDefinition.add_normalization_v2
    broken = []

    def execute(self, plan, feeds):
        results, plant = evaluate(self.definition, feeds), feeds[0].get("x", [0])[0]
        if "y" not in results[0]:
            return results
        if plant == 700 or broken:
            broken.append(True)
            raise Failure(Stage.CRASH, "CUDA error 700")
        if plant == 6:
            os.abort()
        y = results[-1]["y"]
        y[-1] += {1: 1e-6, 2: 1e-3}.get(plant, 0)
        results[-1]["y"] = {3: y[None], 4: y.astype("f2")}.get(plant, y)
        return results

    card, config = Gpu(SimpleNamespace(name="Stand-in"), None), network._config
    network._search, network._config = lambda: card, lambda for_this_gpu: config(False)
    network.Network.execute = execute
"""
NEGATION = [
    [{"call": 0}, "add_input", "x", {"enum": ["DataType", "FLOAT"]}, [2]],
    [{"call": 0}, "add_unary", {"call": 1}, {"enum": ["UnaryOperation", "NEG"]}],
    [{"call": 2, "output": 0}, "name=", "y"],
    [{"call": 0}, "mark_output", {"call": 2, "output": 0}],
]


def planted(name, plant):
    return stored.StoredNetwork(name, (1e-5, 1e-5), NEGATION, [{"x": np.float32([plant, 1])}] * 2)


@pytest.fixture(scope="module")
def check(tmp_path_factory, repository):
    """Gives the command in an environment that has only what docs/gpu.md installs."""
    root = tmp_path_factory.mktemp("environment")
    venv.create(root, symlinks=True)
    [site] = root.glob("lib/*/site-packages")
    for pattern in ("numpy*", "ml_dtypes*", "msgspec", "packaging", "tensorrt_rtx*", "opspec-*.dist-info"):
        for path in Path(sysconfig.get_path("purelib")).glob(pattern):
            (site / path.name).symlink_to(path)
    (site / "opspec").symlink_to(repository / "generator/opspec")
    (root / "gpu").mkdir()
    (root / "gpu/sitecustomize.py").write_text(STAND_IN)
    python = root / "bin/python"
    assert run([python, "-c", "import paddle"], env={}, cwd=root, capture_output=True).returncode == 1

    def command(*arguments, gpu=True, **variables):
        environment = {"PYTHONPATH": str(root / "gpu")} if gpu else {"CUDA_VISIBLE_DEVICES": ""}
        words = [python, "-m", "opspec", "gpu-check", *arguments]
        return run(words, env=environment | variables, cwd=root, capture_output=True, text=True)

    return command


def test_without_a_gpu_it_says_so_and_fails(check):
    ran = check(gpu=False)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr.startswith("Nothing was checked. No GPU is used, because")


def test_the_stored_sample_runs_without_paddle(check, repository):
    path = repository / "tests/stored/networks-1/networks.json"
    assert stored.text(stored.read(path)) == path.read_text()
    ran = check(path)
    assert ran.returncode == 0 and re.search(r"GPU \(Stand-in\)(?s:.*)(\d+) networks: \1 agree", ran.stdout)


def test_each_difference_is_reported_and_a_cuda_fault_spares_the_next_network(check, tmp_path):
    plants = {"close": 1, "values": 2, "shape": 3, "dtype": 4, "fault": 700, "innocent": 0, "abort": 6}
    networks = [planted(name, plant) for name, plant in plants.items()]
    networks += [replace(planted(f"random {plant}", plant), tolerance=None) for plant in (2, 3)]
    (tmp_path / "planted.json").write_text(stored.text(networks))
    ran = check(tmp_path / "planted.json")
    *sections, total = ran.stdout.strip().split("\n\n")[1:]
    found = {section.splitlines()[0]: section.splitlines()[1].strip() for section in sections}
    assert found == {
        "values": "feed 2, 'y': 1 of 2 elements differ; "
        "at [1] the evaluator gives -1.0, the GPU gives -0.999",
        "shape": "feed 2, 'y': the evaluator gives float32[2], the GPU gives float32[1, 2]",
        "dtype": "feed 2, 'y': the evaluator gives float32[2], the GPU gives float16[2]",
        "fault": "crash: CUDA error 700",
        "abort": "crash: killed by SIGABRT",
        "random 3": "feed 2, 'y': the evaluator gives float32[2], the GPU gives float32[1, 2]",
    }
    assert (ran.returncode, total) == (1, "9 networks: 3 agree, 6 do not")


def test_a_layer_that_an_older_library_lacks_is_no_difference(check, tmp_path):
    later = [each for each in stored.read(stored.BUNDLED) if "add_normalization_v2" in str(each.calls)]
    (tmp_path / "later.json").write_text(stored.text([*later, planted("innocent", 0)]))
    ran = check(tmp_path / "later.json", OLDER="1")
    assert ran.returncode == 0 and ran.stdout.endswith("3 networks: 1 agree, 0 do not, 2 were not checked\n")


def test_the_bundled_networks_evaluate_and_hold_every_kind_of_layer():
    kinds = set()
    for network in stored.read(stored.BUNDLED):
        definition = (rebuilt := RebuiltNetwork(network.calls)).definition
        assert evaluate(definition, network.feeds)[0] and not rebuilt.errors(), network.name
        kinds |= {kind_of(definition.get_layer(index)) for index in range(definition.num_layers)}
    # TensorRT-RTX builds no engine with a non-zero layer.
    assert (READERS.keys() | BOUNDARIES) - kinds == {"NON_ZERO"}


def test_a_recorded_network_is_rebuilt_as_it_was(repository, monkeypatch):
    monkeypatch.syspath_prepend(repository)
    from conformance.store.recorder import Recorder

    recorder, network = Recorder(), Network()
    with recorder.listening():
        weights = network.definition.add_constant((2,), trt.Weights(np.float32([1, 5]))).get_output(0)
        layer = network.definition.add_activation(weights, trt.ActivationType.CLIP)
        layer.alpha, layer.beta = 1.5, 2
        network.definition.mark_output(layer.get_output(0))
    rebuilt = RebuiltNetwork(json.loads(json.dumps(recorder.calls, allow_nan=False)))
    assert rebuilt.describe() == network.describe() and "alpha=1.5" in rebuilt.describe()


@pytest.mark.parametrize("name", ["__reduce__", "__class__=", "add_nothing"])
def test_a_file_can_call_only_what_fills_a_network(name):
    with pytest.raises(Failure, match=rf"call 1 \({name}\) fails: AttributeError"):
        RebuiltNetwork([[{"call": 0}, name]])


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ('"version": 1', '"version": 2', "newer than this opspec"),
        ('"networks"', '"nets"', "missing required field `networks`"),
        ("]}\n", "", "bad.json:2:"),
        ('"feeds"', '"food"', "`feeds` - at `$.networks[0]`"),
        ('"shape":[2]', '"shape":[3]', "an array is damaged"),
        ("float32", "object", "an array is damaged"),
        ("1e-05,", "NaN,", "must be finite"),
    ],
)
def test_a_bad_file_is_refused(project, opspec, old, new, expected):
    ran = opspec("gpu-check", project.write("bad.json", stored.text([planted("a", 0)]).replace(old, new)))
    assert ran.status == 2 and expected in ran.err
