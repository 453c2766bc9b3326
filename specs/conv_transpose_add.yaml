# conv2d_transpose_bias_fuse_pass, which also sums two biases in a row.
version: 1
op: conv_transpose_add
extends: [fused_conv, fused_bias]
call: |
  y = paddle.nn.functional.conv2d_transpose(x, weight, padding=1, groups=groups, data_format=data_format)
  if swapped: out = paddle.add(addend, y)
  else: out = paddle.add(y, addend)
  if twice: out = paddle.add(out, addend)
  if shared: out = [out, y]
  return out
pir: pd_op.conv2d_transpose

attrs:
  twice: [false, true]
