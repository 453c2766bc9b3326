# Two activations read the product of a vector and a stack of columns.
version: 1
op: vector_product_read_twice
call: |
  y = paddle.matmul(x, other)
  return [paddle.nn.functional.relu(y), paddle.nn.functional.gelu(y)]
pir: pd_op.matmul
stress: false

inputs:
  x: {dtype: float32, shape: [[2]]}
  other: {dtype: float32, shape: [[1, 2, 1]]}

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    skip:
      - {kind: not_supported, reason: "A check inside TensorRT's builder fails, in its pass for attention.", versions: {tensorrt-rtx: "<1.8"}}
