# Two ops that share nothing, on axes of size 1.
version: 1
op: unstack_beside_product
call: |
  return [paddle.unstack(parts, 2), paddle.matmul(x, other, transpose_x=True)]
pir: pd_op.matmul
stress: false

inputs:
  parts: {dtype: float32, shape: [[1, 1, 2, 1]]}
  x: {dtype: float32, shape: [[1, 1, 1]]}
  other: {dtype: float32, shape: [[1]]}

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    skip:
      - {kind: not_supported, reason: "A check of strides inside TensorRT's builder fails.", versions: {tensorrt-rtx: "<1.8"}}
