version: 1
op: quantised_matmul
extends: quantised_layer
call: |
  x = paddle._C_ops.quantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  x = paddle._C_ops.dequantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  axis = 1 if by_channel else -1
  weight = paddle._C_ops.dequantize_linear(weight, weight_scale, zero, zero, zero, axis, 8, -128, 127, 0, True, False)[0]
  y = paddle.matmul(x, weight)
  if quantised_result:
    y = paddle._C_ops.quantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
    y = paddle._C_ops.dequantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0]
  return y
pir: pd_op.matmul
reference: |
  x = paddle._C_ops.quantize_linear(x, x_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0] * x_scale / 127
  weight = weight * paddle.reshape(weight_scale, [1, -1]) / 127
  y = paddle.matmul(x, weight)
  if quantised_result:
    y = paddle._C_ops.quantize_linear(y, out_scale, zero, zero, zero, -1, 8, -128, 127, 0, True, False)[0] * out_scale / 127
  return y

dims:
  rows: {min: 1, opt: 3, max: 5}

inputs:
  x: {shape: [[rows, 6], [batch, rows, 6]]}
  weight: {shape: [[6, 4]]}
