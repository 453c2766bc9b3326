version: 1
op: unsqueeze
extends: movement
call: paddle.unsqueeze
in_place: paddle._C_ops.unsqueeze_(x, axis)
pir: pd_op.unsqueeze

inputs:
  x: {shape: [{ranks: [3, 0]}, [0, 3]]}

attrs:
  axis:
    expr: "[0, -1, [x.rank], [-x.rank - 1], [x.rank, 0], [-1, -2, 1]]"
    form: [literal, constant, feed, items]

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  # Earlier plans had these cases. They are pinned so that their ids stay.
  - {x: {dtype: int32, shape: [3, 1, 5]}, axis: [3, 0], case: {mode: static}}
  - {x: {dtype: float32, shape: [3, 4, 5]}, axis: {value: [3, 0], form: constant, dtype: int32}, case: {mode: static}}

require:
  - not case.in_place or is_list(axis) and form.axis == 'literal'
