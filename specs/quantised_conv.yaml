version: 1
op: quantised_conv
extends: quantised_layer
call: |
  x = paddle._C_ops.quantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  x = paddle._C_ops.dequantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  axis = 0 if by_channel else -1
  weight = paddle._C_ops.dequantize_linear(weight, weight_scale, zero, zero, zero, axis, 8, -128, 127, 0, True, False)[0]
  y = paddle.nn.functional.conv2d(x, weight, padding=1, groups=groups)
  if quantised_result:
    y = paddle._C_ops.quantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
    y = paddle._C_ops.dequantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  return y
pir: pd_op.conv2d
reference: |
  x = paddle._C_ops.quantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0] * x_scale / 127
  weight = weight * paddle.reshape(weight_scale, [-1, 1, 1, 1]) / 127
  y = paddle.nn.functional.conv2d(x, weight, padding=1, groups=groups)
  if quantised_result:
    y = paddle._C_ops.quantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0] * out_scale / 127
  return y

dims:
  height: {min: 3, opt: 6, max: 9}
  width: {min: 3, opt: 7, max: 10}

inputs:
  x: {shape: [[batch, 4, height, width]]}
  weight: {shape: {expr: "[[4, 4 // groups, 1, 1], [4, 4 // groups, 3, 2]]"}}

attrs:
  groups: [1, 2]
