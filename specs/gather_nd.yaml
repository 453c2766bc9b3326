version: 1
op: gather_nd
extends: indexed
call: paddle.gather_nd
pir: pd_op.gather_nd

let:
  depth: {expr: "unique([x.rank, 1, x.rank - 1])"}
  along: range(depth)

inputs:
  x: {shape: {ranks: [3, 1]}}
  index: {shape: {expr: "[[picks, depth], [depth], [2, picks, depth], [0, depth]]"}}
