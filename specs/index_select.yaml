version: 1
op: index_select
extends: indexed
call: paddle.index_select
pir: pd_op.index_select

let:
  size: x.shape[axis or 0]

inputs:
  x: {shape: {ranks: [1, 2, 3]}}
  index: {shape: [[picks], [picks, 1], [0]]}

attrs:
  axis: {axis_of: x, optional: true}
