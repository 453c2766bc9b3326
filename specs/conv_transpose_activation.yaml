# A converter may fuse the activation into the transposed convolution.
version: 1
op: conv_transpose_activation
call: |
  y = paddle.nn.functional.conv2d_transpose(x, weight)
  if activation == 'relu': out = paddle.nn.functional.relu(y)
  else: out = paddle.nn.functional.hardswish(y)
  return out
pir: pd_op.conv2d_transpose
stress: false

inputs:
  x: {dtype: float32, shape: [[2, 3, 4, 5]]}
  weight: {dtype: float32, shape: [[3, 4, 1, 2]], form: parameter}

attrs:
  activation: [relu, hardswish]

require:
  - case.precision == 'fp32'
