"""Custom ops, from the C++ source of the example to a green suite and a verified model."""

import json
import shutil

import pytest

SAVE = """
    import paddle

    ops = paddle.utils.cpp_extension.load("soft_clip", ["example/soft_clip.cc"], build_directory="build")
    class Net(paddle.nn.Layer):
        def forward(self, x):
            return paddle.sin(ops.soft_clip(x * 3, 2.0))
    paddle.jit.save(Net(), "model", [paddle.static.InputSpec([4, 8], name="x")])
"""
WRONG = """
    from opspec.tensorrt import converter, trt

    @converter("custom_op.soft_clip")
    def ignores_its_limit(network, paddle_op, inputs):
        return network.add_activation(inputs[0], trt.ActivationType.TANH).get_output(0)
"""
IN_A_CHAIN = """
    version: 1
    op: chained
    call: return paddle.exp(my_ops.soft_clip(x, limit=2.0))
    pir: custom_op.soft_clip
    stress: false
    inputs: {x: {dtype: float32, shape: {ranks: [1]}}}
"""
FILE = "build/soft_clip/soft_clip.so"
LIBRARY, RIGHT = ("--op-library", FILE), ("--converters", "example/converters.py")


@pytest.fixture(scope="module")
def built(new_project, repository):
    project = new_project()
    shutil.copytree(repository / "examples/custom-op", project.root / "example")
    for script in ("example/build.py", project.write("save.py", SAVE)):
        ran = project.process(script)
        assert ran.status == 0, ran.err
    project.write("wrong.py", WRONG)
    project.write("specs/chained.yaml", IN_A_CHAIN)
    shutil.copy(project.root / "example/soft_clip.yaml", project.specs)
    assert project.opspec("generate").status == 0
    return project


def test_the_example_is_green_and_a_wrong_converter_is_not(built):
    right = built.pytest(*LIBRARY, *RIGHT)
    assert right.status == 0 and {(r["op"], r["stage"]) for r in right.records} == {
        ("chained", "agreed"),
        ("soft_clip", "agreed"),
    }
    wrong = built.pytest(*LIBRARY, "--converters", "wrong.py", "-k", "chained", "-x")
    assert wrong.status == 1 and f"--converters wrong.py --op-library {FILE} --shrink" in wrong.out


def test_a_script_loads_the_library(built):
    case = built.opspec("cases", "specs/chained.yaml").out.split()[0]
    built.opspec("run", case, *LIBRARY, "--converters", "wrong.py", "--repro", "bug.py")
    ran = built.process("bug.py")
    assert ran.status == 1 and "Paddle:" in ran.out, ran.err


def test_verify_names_the_op_and_writes_its_spec(built):
    assert built.opspec("verify", "model.json", *LIBRARY, *RIGHT).status == 0
    ran = built.opspec(
        "verify", "model.json", *LIBRARY, "--converters=wrong.py", "--save-specs=saved", "--json"
    )
    assert [blame["op"] for blame in json.loads(ran.out)["blamed"]] == ["custom_op.soft_clip"]
    assert "custom_op.soft_clip(x, limit)" in (built.root / "saved/soft_clip.yaml").read_text()


def test_without_the_library_it_says_which_option_to_give(built):
    ran = built.opspec("verify", "model.json")
    assert ran.status == 2 and "custom op soft_clip" in ran.err and "--op-library FILE.so" in ran.err


def test_new_reads_the_arguments_from_the_library(built):
    assert built.opspec("new", "custom_op.soft_clip", *LIBRARY, "--out", "new").status == 0
    assert "limit: [1.5, 0.5, -1.5]" in (built.root / "new/soft_clip.yaml").read_text()


def test_a_library_that_cannot_be_used_is_refused_once(built):
    missing = built.pytest("--op-library", "missing.so")
    assert missing.status == 4 and "missing.so: no such file" in missing.err
    built.write("text.so", "This is no library.")
    damaged = built.pytest("--op-library", "text.so")
    assert "1 failed" in damaged.out and "cannot load the op library" in damaged.out


def test_a_library_for_another_paddle_is_refused_once(built, lite_python):
    ran = built.pytest(*LIBRARY, "--target", "lite", "--python", f"lite={lite_python}")
    assert "1 failed" in ran.out and "it was built for Paddle 3." in ran.out
