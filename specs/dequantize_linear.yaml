version: 1
op: dequantize_linear
extends: quantised
call: paddle._C_ops.dequantize_linear(x, scale, zero_point, state, state, quant_axis, bit_length, qmin, qmax, round_type, is_test, only_observer)[:1]
pir: pd_op.dequantize_linear
# In PIR, Paddle runs this op with the kernel of quantize_linear. Its dynamic graph and its legacy executor compute this.
reference: |
  along = [-1 if axis == quant_axis else 1 for axis in [0, 1, 2, 3][:x.ndim]]
  return paddle.assign(x) if only_observer else x * paddle.reshape(scale, along) / qmax

inputs:
  x: {values: {range: [qmin, qmax], whole: true}, edges: [qmin, qmax]}
