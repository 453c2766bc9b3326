version: 1
op: gather_nd
extends: indexed
call: paddle.gather_nd
pir: pd_op.gather_nd

dims:
  rows: {min: 1, opt: 3, max: 5}
  width: {min: 2, opt: 5, max: 6}

let:
  depth: {expr: "unique([x.rank, 1, x.rank - 1])"}
  along: range(depth)

inputs:
  x: {shape: [[rows, 2, width], [rows]]}
  index: {shape: {expr: "[[picks, depth], [depth], [2, picks, depth], [0, depth]]"}}
