# The result in the middle is uint8, which TensorRT holds only in inputs and outputs.
version: 1
op: cast_through_uint8
call: |
  return paddle.cast(paddle.cast(x, 'uint8'), 'float32')
pir: pd_op.cast
stress: false

inputs:
  x: {dtype: float32, shape: [[2, 3]], values: {range: [0, 200]}}

require:
  - case.precision == 'fp32'
