version: 1
op: scatter_nd_add
extends: indexed
call: paddle.scatter_nd_add
pir: pd_op.scatter_nd_add

let:
  depth: {range: [1, x.rank]}
  along: range(depth)

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [3, 1]}}
  index: {shape: {expr: "[[picks, depth], [depth], [2, picks, depth], [0, depth]]"}}
  updates: {dtype: {same_as: x}, shape: {is: "index.shape[:-1] + x.shape[depth:]"}}
