version: 1
op: residual_block
extends: conv_block
call: |
  y = paddle.nn.functional.conv2d(x, weight, bias, stride=stride, padding=padding)
  y = paddle.nn.functional.batch_norm(y, mean, variance, gain, shift)
  return paddle.nn.functional.relu(paddle.add(y, x))

let:
  channels: [3, 8, 16]
  filters: channels

attrs:
  stride: 1

require:
  - weight.shape[0] == weight.shape[1]

cases: []
