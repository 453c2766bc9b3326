# TensorRT's builder fuses the long division of a remainder with the search after it.
version: 1
op: remainder_argmax
call: |
  return paddle.argmax(paddle.remainder(x, divisor), 1, keepdim=True)
pir: pd_op.remainder
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}
  width: {min: 2, opt: 5, max: 7}

inputs:
  x: {dtype: float32, shape: [[batch, width, 6, 1]], values: {range: [1, 9]}}
  divisor: {dtype: float32, shape: [[]], form: parameter, values: {range: [3, 5]}}

require:
  - case.precision == 'fp32'
