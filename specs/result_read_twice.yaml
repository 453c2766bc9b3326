# inplace_pass
version: 1
op: result_read_twice
extends: fusion
call: |
  if first == 'concat': y = paddle.concat([x, other])
  elif first == 'add': y = paddle.add(x, other)
  else: y = paddle.maximum(x, other)
  out = paddle.sin(y)
  if shared: out = [out, paddle.cos(y)]
  return out
pir: pd_op.sin

dims:
  columns: {min: 2, opt: 3, max: 5}

inputs:
  x: {dtype: float32, shape: [[batch, columns]]}
  other: {dtype: float32, shape: {same_as: x}}

attrs:
  first: [concat, add, maximum]
  shared: [false, true]
