version: 1
op: scatter_nd_add
extends: [indexed, not_in_paddle_trt]
call: paddle.scatter_nd_add
pir: pd_op.scatter_nd_add

let:
  depth: {range: [1, x.rank]}
  size: min(x.shape[:depth])

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [1, 2, 3]}}
  index: {shape: {expr: "[[depth], [picks, depth], [2, picks, depth], [0, depth]]"}}
  updates: {dtype: {same_as: x}, shape: {is: "index.shape[:-1] + x.shape[depth:]"}}
