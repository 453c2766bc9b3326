import pytest

from opspec.spec.load import load
from opspec.spec.plan import plan

# Wrong for integers with a bias, and it aborts on a negative scale of a matrix.
FAULTY = """
import os
import numpy as np
from opspec.tensorrt import constant, converter, trt

@converter("pd_op.scale")
def scale(network, paddle_op, inputs):
    x, factor = inputs[0], constant(paddle_op.operand_source(1)).item()
    print("converting in", os.getpid())
    if factor < 0 and len(x.shape) > 1:
        os.abort()
    bias = paddle_op.attrs()["bias"] * (x.dtype != trt.int32)
    for value, operation in ((factor, trt.ElementWiseOperation.PROD), (bias, trt.ElementWiseOperation.SUM)):
        other = network.add_constant([1] * len(x.shape), np.full(1, value, trt.nptype(x.dtype)))
        x = network.add_elementwise(x, other.get_output(0), operation).get_output(0)
    return x
"""
SPEC = """
inputs: {x: {dtype: [float32, int32], shape: {ranks: [1, 2, 4]}}}
attrs:
  scale: [2.0, -3.0]
  bias: {values: [4.0], optional: true}
cover: all
"""


@pytest.fixture
def case_id(project):
    project.write("faulty.py", FAULTY)
    cases = plan(load(project.spec(SPEC, op="scale")))
    return lambda *parts: next(case.id for case in cases if all(part in f"{case};" for part in parts))


def test_it_runs_in_this_process_and_shows_the_program_the_layers_and_the_difference(project, case_id):
    chosen = case_id("int32[3]", "scale=2.0 bias=4.0")
    script = "import os; from opspec.cli import main; print('main in', os.getpid()); exit(main())"
    ran = project.process("-c", script, "run", chosen, "--converters=faulty.py")
    assert ran.status == 1
    assert f"converting in {ran.out.split()[2]}" in ran.out
    for part in ('"pd_op.scale"', "PROD", "worst at [0]", "  Paddle: int32[3] [", "  tensorrt: int32[3] ["):
        assert part.lower() in ran.out.lower()


def test_a_mismatch_shrinks_and_its_script_fails_until_the_converter_is_mended(project, opspec, case_id):
    chosen = case_id("dynamic", "int32[1:3:5, 1:4:6, 1:5:7, 1:6:8]", "scale=2.0 bias=4.0")
    ran = opspec(
        "run", f"test_scale[tensorrt-{chosen}]", "--converters=faulty.py", "--shrink", "--repro=bug.py"
    )
    assert ran.status == 1
    assert (
        "{x: {dtype: int32, shape: [1], form: feed}, scale: 2.0, bias: 4.0, case: {mode: static," in ran.out
    )
    (project.specs / "scale.yaml").unlink()
    assert project.process("bug.py").status == 1
    project.write("faulty.py", FAULTY.replace(" * (x.dtype != trt.int32)", ""))
    assert project.process("bug.py").out.endswith("They agree.\n")


def test_a_crash_shrinks_too(opspec, case_id):
    chosen = case_id("dynamic fp16", "1:6:8]", "scale=-3.0 bias=4.0")
    ran = opspec("run", chosen, "--converters=faulty.py", "--shrink")
    assert (
        "{x: {dtype: float32, shape: [1, 1], form: feed}, scale: -3.0, bias: null, case: {mode: static"
        in ran.out
    )
    assert ran.status == 1 and ran.out.count("killed by SIGABRT") == 2


@pytest.mark.parametrize(
    ("shape", "status", "expected_text"), [("[]", 1, "onnx: [array(["), ("[2]", 0, "They agree.")]
)
def test_a_script_for_onnx_needs_nothing_of_opspec(project, opspec, shape, status, expected_text):
    path = project.spec(
        f"inputs: {{x: {{dtype: float32, shape: [{shape}]}}}}\nattrs: {{scale: 2.0}}", op="scale"
    )
    assert opspec("run", plan(load(path))[0].id, "--target=onnx", "--repro=bug.py").status == status
    project.write("opspec.py", "raise ImportError")
    ran = project.process("bug.py")
    assert ran.status == status and expected_text in ran.out


def test_a_script_for_a_native_converter_runs_on_a_filled_heap(project, opspec):
    path = project.spec("inputs: {x: {dtype: float32, shape: [[2]]}}")
    opspec("run", plan(load(path))[0].id, "--target=onnx", "--repro=bug.py")
    with open("bug.py", "a") as script:
        script.write("\nprint(set(np.empty(4096, 'uint8').tolist()))")
    assert project.process("bug.py").out.endswith("They agree.\n{90}\n")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("scale", "is not a case's id"),
        ("scale-static-fp32-00", "does not plan"),
        ("sin-static-fp32-00", "no spec has the op"),
    ],
)
def test_an_unknown_case_is_bad_input(opspec, case_id, given, expected):
    ran = opspec("run", given)
    assert ran.status == 2 and expected in ran.err
