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

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [3, 4, 5]}, repeat_times: [2, 1, 4, 3]}
  # Earlier plans had these cases. They are pinned so that their ids stay.
  - {x: {dtype: int64, shape: [3]}, repeat_times: [1], case: {mode: static}}
  - {x: {dtype: int64, shape: [3]}, repeat_times: {value: [2, 1, 1, 2], form: items, dtype: int32}, case: {mode: static}}
  - {x: {dtype: float32, shape: [1]}, repeat_times: {value: [2], form: items, dtype: int32}, case: {mode: static}}
