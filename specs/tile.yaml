version: 1
op: tile
extends: movement
call: paddle.tile
pir: pd_op.tile

inputs:
  x: {shape: [{ranks: [1, 0, 3]}, [0, 3]]}

attrs:
  repeat_times:
    expr: "[[max(x.shape + [2])], [], [1], [2, 3], [2, 1, 1, 2], [0, 2]]"
    form: [literal, constant, feed, items]
    dtype: [int32, int64]

require:
  - repeat_times != [] or form.repeat_times == 'literal'
