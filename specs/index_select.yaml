version: 1
op: index_select
extends: indexed
call: paddle.index_select
pir: pd_op.index_select

let:
  along: "[axis or 0]"

inputs:
  x: {shape: {ranks: [3, 1]}}
  index: {shape: [[picks], [picks, 1], [0]]}

attrs:
  axis: {axis_of: x, optional: true}
