"""The bundled converter uses plain layers. A user's may use TensorRT's own layer for attention."""

import pytest

CONVERTER = """
    from opspec.tensorrt import converter, trt
    from opspec.tensorrt.converters.helpers.value import Value

    @converter("pd_op.flash_attn")
    def attention(network, paddle_op, inputs):
        q, k, v = (Value(network, x).transpose([0, 2, 1, 3]) for x in inputs[:3])
        causal = trt.CausalMaskKind.LOWER_RIGHT if paddle_op.attrs()["causal"] else trt.CausalMaskKind.NONE
        tensors = (q * {factor}).tensor, k.tensor, v.tensor
        layer = network.add_attention_v2(*tensors, trt.AttentionNormalizationOp.SOFTMAX, causal)
        layer.decomposable = True
        if inputs[4] is not None:
            layer.mask = inputs[4]
        return q.out(layer).transpose([0, 2, 1, 3]).tensor
"""


@pytest.mark.parametrize(("factor", "status"), [("q.dims[3] ** -0.5", 0), ("1.0", 1)])
def test_the_suite_judges_it(project, opspec, factor, status):
    assert opspec("generate", "flash_attn").status == 0
    ran = project.pytest("--converters", project.write("mine.py", CONVERTER.format(factor=factor)), "-x")
    assert ran.status == status and ran.records[0]["stage"] == ["agreed", "mismatch"][status], ran.out
