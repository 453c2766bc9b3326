"""bfloat16, which NumPy lacks, from a spec to a verdict."""

import json

import pytest

from opspec.core.dtypes import DType
from opspec.spec.files import BUNDLED

SPEC = """
    inputs:
      x: {dtype: bfloat16, shape: {ranks: [1, 2]}, edges: [1.0e+30, 0]}
      y: {dtype: bfloat16, shape: {same_as: x}, form: [feed, parameter]}
"""
CONVERTER = """
    import ml_dtypes, numpy as np
    from opspec.tensorrt import converter, trt

    FACTOR = np.array([%s], ml_dtypes.bfloat16)

    @converter("pd_op.maximum")
    def maximum(network, paddle_op, inputs):
        largest = network.add_elementwise(*inputs, trt.ElementWiseOperation.MAX).get_output(0)
        weights = trt.Weights(trt.bfloat16, FACTOR.ctypes.data, 1)
        factor = network.add_constant([1] * len(largest.shape), weights).get_output(0)
        return network.add_elementwise(largest, factor, trt.ElementWiseOperation.PROD).get_output(0)
"""


@pytest.fixture
def maximum(project):
    project.spec(SPEC, "maximum")
    project.generate()
    return project


def test_the_schema_lists_every_dtype():
    assert f'"enum": {json.dumps(list(DType))}' in (BUNDLED / "schema.json").read_text()


def test_the_bundled_converter_agrees_exactly(maximum):
    ran = maximum.pytest()
    assert {(record["verdict"], record["error"]) for record in ran.records} == {("passed", 0)}
    assert ran.records[0]["tolerance"] == {"atol": 2e-2, "rtol": 2e-2}


@pytest.mark.parametrize(("factor", "stage"), [(1 + 2**-7, "agreed"), (1.125, "mismatch")])
def test_one_step_of_rounding_passes_and_a_wrong_weight_fails(maximum, factor, stage):
    maximum.write("mine.py", CONVERTER % factor)
    ran = maximum.pytest("--converters=mine.py")
    assert {record["stage"] for record in ran.records} == {stage}
    assert all(record["error"] > 0 for record in ran.records)


@pytest.mark.parametrize(("factor", "status"), [(1, 0), (1.125, 1)])
def test_a_script_for_a_bug_report_holds_the_values(maximum, opspec, factor, status):
    maximum.write("mine.py", CONVERTER % factor)
    case = opspec("cases", "specs/maximum.yaml").out.split()[0]
    maximum.opspec("run", case, "--converters=mine.py", "--repro=repro.py")
    ran = maximum.process("repro.py")
    assert ran.status == status and "Traceback" not in ran.err
