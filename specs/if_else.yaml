version: 1
op: if_else
call: |
  if paddle.greater_than(level, paddle.zeros_like(level)):
      y = paddle.add(x, other)
  else:
      y = paddle.multiply(x, other)
      x = paddle.add(x, x)
  return [x, y]
pir: pd_op.if

inputs:
  x: {dtype: [float32, int64], shape: {ranks: [0, 1, 3]}}
  other: {dtype: {same_as: x}, shape: {same_as: x}, form: [feed, parameter]}
  # It has both signs, so one engine takes both branches.
  level: {dtype: float32, shape: [[], [1]]}

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: Control flow stays in Paddle. The ops inside it are converted by themselves.}
