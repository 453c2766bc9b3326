version: 1
op: conv_bn_relu
extends: conv_block
call: |
  y = paddle.nn.functional.conv2d(x, weight, bias, stride=stride, padding=padding)
  y = paddle.nn.functional.batch_norm(y, mean, variance, gain, shift)
  return paddle.nn.functional.relu(y)
