version: 1
op: roll
extends: movement
call: paddle.roll
pir: pd_op.roll

let:
  shift: {expr: "[0, 1, -2, 11, -13, sum(x.shape)]"}

inputs:
  x: {shape: [{ranks: [0, 1, 3]}, [0, 3]]}

attrs:
  axis: {expr: "[None] + ([0, -1] if x.rank else []) + ([[2, 0], [1, 1]] if x.rank > 2 else [])"}
  shifts: {is: "[shift, 1] if is_list(axis) else shift", form: [literal, constant, feed]}
