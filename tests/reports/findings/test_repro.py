"""A script stands alone, so it saves and runs its model by itself. It must do so as the target does."""

import os
import subprocess
import sys

import pytest

from opspec.core.registry.variant import Variant
from opspec.graph.cases import data
from opspec.reports.findings.repro import script
from opspec.spec.files import BUNDLED
from opspec.spec.load import load
from opspec.spec.plan import plan
from opspec.workers.runner import Runner
from opspec.workers.worker import POISONED_HEAP

# One interpreter for all the scripts, since each imports Paddle.
EACH = """
import runpy, sys
for path in sys.argv[1:]:
    runpy.run_path(path, run_name="__main__")
"""


def has_form(form):
    return lambda case: any(attr.form == form for attr in case.attrs.values())


def has_weights(case):
    return any(tensor.form == "parameter" for _, _, tensor in case.tensors())


WAYS_TO_PASS = [
    ("concat", lambda case: len(case.inputs["x"]) > 1),
    ("embedding", has_weights),
    ("concat", has_form("constant")),
    ("tile", has_form("feed")),
    ("slice", has_form("items")),
    ("elementwise_add", lambda case: case.mode == "dynamic"),
]


@pytest.mark.parametrize("target", ["tensorrt", "onnx", "lite"])
def test_a_script_agrees_where_its_case_passes_however_the_arguments_are_passed(project, request, target):
    python = request.getfixturevalue("lite_python") if target == "lite" else sys.executable
    paths = []
    with Runner(pythons={target: python}) as runner:
        for index, (op, wanted) in enumerate(WAYS_TO_PASS):
            spec = load(BUNDLED / f"{op}.yaml")
            operator = spec.operator
            free = (case for case in plan(spec) if not operator.matching(case, target))
            case = next(case for case in free if case.precision == "fp32" and wanted(case))
            text = script(runner, operator, Variant.parse(target), data.program(operator, case), "")
            paths.append(project.write(f"bug{index}.py", text))
    ran = subprocess.run(
        [python, "-c", EACH, *paths], env=os.environ | POISONED_HEAP, capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout.count("They agree.")) == (0, len(WAYS_TO_PASS)), ran.stderr


@pytest.mark.parametrize(
    ("op", "target"),
    [
        ("sequence_pool", "lite"),
        ("sequence_expand", "paddle-inference"),
        ("quantised_conv", "tensorrt"),
        ("topk", "tensorrt"),
    ],
)
def test_a_script_has_the_lod_the_reference_and_the_ties_of_its_spec(project, request, op, target):
    python = request.getfixturevalue("lite_python") if target == "lite" else sys.executable
    spec = load(BUNDLED / f"{op}.yaml")
    free = [
        case for case in plan(spec) if case.precision == "fp32" and not spec.operator.matching(case, target)
    ]
    case = next(case for case in free if case.mode == "dynamic" and not case.stress)
    with Runner(pythons={target: python}) as runner:
        text = script(runner, spec.operator, Variant.parse(target), data.program(spec.operator, case), "")
    ran = subprocess.run([python, project.write("bug.py", text)], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.count("They agree.")) == (0, 1), ran.stderr


def test_a_script_saves_as_the_target_does(project, lite_python):
    spec = load(BUNDLED / "swish.yaml")
    with Runner(pythons={"lite": lite_python}) as runner:
        text = script(
            runner, spec.operator, Variant.parse("lite"), data.program(spec.operator, plan(spec)[0]), ""
        )
    ran = subprocess.run([lite_python, project.write("bug.py", text)], capture_output=True, text=True)
    assert ran.returncode != 0 and "No attributes called beta" in ran.stderr


WRONG_TANH = """
from opspec.tensorrt import converter, trt

@converter("pd_op.tanh")
def tanh(network, paddle_op, inputs):
    layer = network.add_activation(inputs[0], trt.ActivationType.SCALED_TANH)
    layer.alpha, layer.beta = ALPHA, 1
    return network.add_cast(layer.get_output(0), DTYPE).get_output(0)
"""


@pytest.mark.parametrize(
    ("body", "precision", "alpha", "dtype", "status"),
    [
        ("values: {range: [-1e-6, 1e-6]}}}", "fp32", 1.005, "float32", 1),
        ("values: {range: [-1e-6, 1e-6]}}}\ntolerance: {fp32: {atol: 1e-5}}", "fp32", 1.005, "float32", 0),
        ("values: {range: [-2, 2]}}}", "fp16", 1, "float32", 1),
        ("values: {range: [-2, 2]}}}", "fp16", 1, "float16", 0),
    ],
)
def test_a_script_gives_the_verdict_of_the_suite(project, body, precision, alpha, dtype, status):
    cases = project.plan(f"inputs: {{x: {{dtype: float32, shape: [[8]], {body}")
    case = next(case for case in cases if case.precision == precision)
    project.write("mine.py", WRONG_TANH.replace("ALPHA", str(alpha)).replace("DTYPE", f"trt.{dtype}"))
    assert project.opspec("run", case.id, "--converters=mine.py", "--repro=bug.py").status == status
    ran = project.process("bug.py")
    assert (ran.status, "Paddle:" in ran.out) == (status, bool(status)), ran.err


def test_a_script_allows_for_rounding_as_the_suite_does(project, opspec):
    body = "inputs: {x: {dtype: float32, shape: [[4, 4096]]}}\nattrs: {axis: 1}"
    [case, *_] = plan(load(project.spec(f"{body}\ntolerance: {{fp32: {{atol: 1e-7, rtol: 1e-6}}}}", "sum")))
    ran = opspec("run", case.id, "--target=onnx", "--repro=bug.py")
    assert ran.status == 0 and "the tolerance was widened" in ran.out
    assert "They agree." in project.process("bug.py").out
