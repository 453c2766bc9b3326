# Two loop variables start as one value, and then part.
version: 1
op: while_one_start
call: |
  done = paddle.zeros_like(steps)
  total = x
  product = x
  while paddle.less_than(done, steps):
      total = paddle.add(total, other)
      product = paddle.multiply(product, other)
      done = paddle.add(done, paddle.ones_like(done))
  return [total, product]
pir: pd_op.while
stress: false

inputs:
  x: {dtype: float32, shape: {ranks: [1, 2]}}
  other: {dtype: {same_as: x}, shape: {same_as: x}}
  steps: {dtype: int32, shape: [[1]], values: {range: [0, 4]}, edges: [0, 1, 4]}

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: Control flow stays in Paddle. The ops inside it are converted by themselves.}
