# depthwise_conv_onednn_pass, which makes a plain convolution for the later passes to fuse.
version: 1
op: depthwise_conv_relu
extends: fused_conv
call: |
  y = paddle.nn.functional.conv2d(x, weight, bias, stride, padding, dilation, groups, data_format)
  out = paddle.nn.functional.relu(y)
  if shared: out = [out, y]
  return out
pir:
  pd_op.depthwise_conv2d: {dilation: dilations, padding: padding_algorithm}

let: {filters: [4, 8]}

inputs:
  bias: {optional: true, dtype: float32, shape: {is: "[filters]"}, form: parameter}

attrs:
  groups: 4
  stride: [1, 2]
  padding: [2, SAME]
  dilation: [1, 2]

cases:
  - {shared: true}
  # The kernel is not square.
  - {weight: {shape: [4, 1, 3, 2]}, filters: 4, data_format: NCHW}
