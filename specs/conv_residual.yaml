# conv_elementwise_add_onednn_fuse_pass, whose convolution adds its result into the other operand.
version: 1
op: conv_residual
extends: fused_conv
call: |
  y = paddle.nn.functional.conv2d(x, weight, bias, padding=1, groups=groups, data_format=data_format)
  if residual == 'input': other = x
  elif residual != 'given': other = paddle.tanh(other)
  if swapped: out = paddle.add(other, y)
  else: out = paddle.add(y, other)
  if residual == 'read_again': out = paddle.multiply(out, other)
  if shared: out = [out, y]
  return out

let: {narrow: false}

inputs:
  bias: {optional: true, dtype: float32, shape: [[4]], form: parameter}
  other: {when: residual != 'input', dtype: float32, shape: {is: "[batch, 4, 1, 4] if narrow and height == 3 else x.shape"}}

attrs:
  data_format: NCHW
  residual: [given, input, computed, read_again]
  swapped: [false, true]

cases:
  - {residual: given, shared: true}
  - {residual: given, data_format: NHWC}
  - {residual: given, other: {form: parameter}}
  - {residual: given, other: {shape: [batch, 4, 1, 1]}}
  - {residual: given, other: {shape: [1, 4, height, 4]}, case: {mode: dynamic}}
  # The two shapes are declared alike, yet one of them broadcasts at min.
  - {residual: given, narrow: true, case: {mode: dynamic}}
  # No two axes have one size.
  - {x: {shape: [batch, 5, height, 6]}, weight: {shape: [4, 5, 3, 1]}, other: {shape: [batch, 4, height, 8]}, groups: 1, residual: given}
