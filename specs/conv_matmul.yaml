# A convolution may leave its result in a layout of its own, which the product must read.
version: 1
op: conv_matmul
call: |
  y = paddle.nn.functional.conv2d(x, weight, padding=1, groups=groups)
  return paddle.matmul(y, other)
pir: pd_op.matmul
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}
  width: {min: 2, opt: 5, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, 4, 3, width]]}
  weight: {dtype: float32, shape: {is: "[8, 4 // groups, 3, 1]"}, form: parameter}
  other: {dtype: float32, shape: {expr: "[[width + 2], [width + 2, 6]]"}}

attrs:
  groups: [1, 4]

require:
  - case.precision == 'fp32'
