# Only the shape of a result is read, so Paddle need not keep its values.
version: 1
op: shape_of_integers
call: |
  return paddle.shape(paddle.subtract(x, other))
pir: pd_op.shape64
stress: false

inputs:
  x: {dtype: [int32, float32], shape: [[2]]}
  other: {dtype: {same_as: x}, shape: [[1, 2]]}

require:
  - case.precision == 'fp32'
