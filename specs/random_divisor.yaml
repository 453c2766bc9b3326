# The divisor is random, and as good as constant.
version: 1
op: random_divisor
call: |
  return paddle.floor_divide(x, paddle.tensor.random.gaussian([4, 3], 2.0, 1e-7))
pir: pd_op.floor_divide
stress: false

inputs:
  x: {dtype: float32, shape: [[1, 4, 3]], values: {range: [1, 9]}}

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    skip:
      - {kind: not_supported, reason: "TensorRT's builder has an internal error if the loop of a long division reads random numbers.", versions: {tensorrt-rtx: "<1.8"}}
