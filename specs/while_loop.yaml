version: 1
op: while_loop
call: |
  done = paddle.zeros_like(steps)
  while paddle.less_than(done, steps):
      x = paddle.add(x, other)
      done = paddle.add(done, paddle.ones_like(done))
  return [x, done]
pir: pd_op.while

inputs:
  x: {dtype: [float32, int64], shape: {ranks: [0, 1, 3]}}
  other: {dtype: {same_as: x}, shape: {same_as: x}, form: [feed, parameter]}
  steps: {dtype: [int32, int64], shape: [[], [1]], values: {range: [0, 4]}, edges: [0, 1, 4]}

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: Control flow stays in Paddle. The ops inside it are converted by themselves.}
