import json
import os
import subprocess
from pathlib import Path

import pytest

ROWS = "x=1x8:16x8:64x8"
SHAPES = {
    "conv": "x=1x3x8x8:2x3x12x12:3x3x16x16",
    "flatten": "x=1x2x8:2x2x8:3x2x8",
    "text": None,
    "one_conv": None,
    "conv_plus_row": None,
    "circular": None,
    "untaken": None,
    "quantised": None,
}
PLANTED = """
import os

from opspec.tensorrt import converter, registry, trt

right = dict(registry.load())


def times(network, x, factor):
    import numpy as np

    weights = trt.Weights(kept.setdefault(factor, np.full(1, factor, np.float32)))
    constant = network.add_constant([1] * len(x.shape), weights).get_output(0)
    return network.add_elementwise(x, constant, trt.ElementWiseOperation.PROD).get_output(0)


def compared(network, x, how, y):
    return network.add_elementwise(x, y, getattr(trt.ElementWiseOperation, how)).get_output(0)


def at_zero(network, x, result):
    # This is wrong only where x is exactly 0.
    one = network.add_unary(x, trt.UnaryOperation.COS).get_output(0)
    return network.add_select(compared(network, x, "EQUAL", times(network, x, 0)), one, result).get_output(0)


def unless_masked(network, x, result):
    # This is wrong only where x is near 0, which a draw from the range of a mask never is.
    grown = network.add_unary(x, trt.UnaryOperation.EXP).get_output(0)
    is_near = compared(network, grown, "GREATER", times(network, x, 0))
    return network.add_select(is_near, x, result).get_output(0)


kept = {}
"""
CONVERTER = """

@converter("pd_op.{op}")
def {op}(network, paddle_op, inputs):
    good = lambda: right["pd_op.{op}"](network, paddle_op, inputs)
    before = getattr(paddle_op.operand_source(0).get_defining_op(), "name")()
    return {result}
"""


@pytest.fixture(scope="session")
def saver():
    return Path(__file__).with_name("save_models.py")


@pytest.fixture(scope="session")
def models(new_project, saver):
    project = new_project()
    ran = project.process(saver)
    assert ran.status == 0, ran.err
    return project.root


@pytest.fixture(scope="session")
def legacy_models(new_project, saver, lite_python):
    """Paddle 3.3 cannot write these as legacy programs, and Lite's Paddle can."""
    root, legacy = new_project().root, os.environ | {"FLAGS_enable_pir_api": "0"}
    subprocess.run([lite_python, saver, "legacy"], env=legacy, cwd=root, check=True)
    return root


@pytest.fixture
def plant(project):
    """Each keyword is an op, and what its converter returns. This gives the options that use them."""

    def write(**results):
        text = PLANTED + "".join(CONVERTER.format(op=op, result=result) for op, result in results.items())
        return "--converters", project.write("planted.py", text)

    return write


@pytest.fixture
def verify(project, models, opspec):
    """Return the JSON, or with `text` what the command printed."""

    def run(name, *options, text=False):
        shape = SHAPES.get(name, ROWS)
        sizes = ["--shape", shape] if shape and not {"--shape", "--inputs"} & set(options) else []
        ran = opspec("verify", models / f"{name}.json", *sizes, *options, *["--json"] * (not text))
        if text:
            return ran
        assert ran.out, ran.err
        found = json.loads(ran.out)
        assert ran.status == {"agrees": 0, "inconclusive": 3}.get(found["verdict"], 1)
        return found

    return run
