# conv2d_bias_fuse_pass
version: 1
op: conv_add
extends: [fused_conv, fused_bias]
call: |
  y = paddle.nn.functional.conv2d(x, weight, padding=1, groups=groups, data_format=data_format)
  if swapped: out = paddle.add(addend, y)
  else: out = paddle.add(y, addend)
  if shared: out = [out, y]
  return out
