version: 1
op: roll
extends: movement
call: paddle.roll
pir: pd_op.roll

dims:
  batch: {min: 3, opt: 3, max: 4}
  width: {min: 3, opt: 5, max: 7}

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  size: x.shape[axes[0]] if axes else prod(x.shape)
  shift: {expr: "[1, -2, size, 101, -103]"}
  step: shifts[0] if is_list(shifts) else shifts
  moves: size > 1 and not empty and step % size != 0

inputs:
  x: {shape: [[width], [batch, 3, width], [], [0, 3]]}

attrs:
  axis: {expr: "([0, -1] if x.rank else []) + [None] + ([[2, 0], [1, 1]] if x.rank > 2 else [])"}
  shifts: {is: "[shift, 1] if is_list(axis) else shift", form: [literal, constant, feed]}
