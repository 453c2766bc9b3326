version: 1
op: gather_nd
extends: indexed
call: paddle.gather_nd
pir: pd_op.gather_nd

let:
  depth: {range: [0, x.rank]}
  size: min(x.shape[:depth or 1])

inputs:
  x: {shape: {ranks: [1, 2, 3]}}
  index: {shape: {expr: "[[depth], [picks, depth], [2, picks, depth], [0, depth]]"}}
