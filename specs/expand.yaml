version: 1
op: expand
extends: movement
call: paddle.expand
pir: pd_op.expand

dims:
  batch: {min: 1, opt: 2, max: 4}
  copies: {min: 1, opt: 3, max: 5}

let:
  new: {expr: "[[copies], [2, 1]] + ([[]] if x.rank else []) + [[0]]"}
  kept: [false, true]

inputs:
  x: {shape: [[batch, 1], [], [1], [1, batch, 1, 5], [0, 1]]}

attrs:
  shape: {is: "new + [copies if n == 1 and not kept else -1 if kept else n for n in x.shape]", form: [literal, constant, feed, items], dtype: [int32, int64]}

require:
  - -1 in shape or broadcast_shape(x.shape, shape) == shape

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [1, 2, 1, 5]}, shape: [6, 3, 2, 4, 5]}
  - {x: {dtype: float32, shape: [1, 2, 1, 5]}, shape: [7, 6, 3, 2, 4, 5]}
  # Earlier plans had these cases. They are pinned so that their ids stay.
  - {x: {dtype: bool, shape: [2, 1]}, shape: [-1, -1], new: [], kept: true, case: {mode: dynamic}}
  - {x: {dtype: float32, shape: []}, shape: [2, 1], new: [2, 1], kept: true, case: {mode: static}}
  - {x: {dtype: int32, shape: [1, 2, 1, 5]}, shape: [-1, -1, -1, -1], new: [], kept: true, case: {mode: dynamic}}
  - {x: {dtype: int64, shape: [0, 1]}, shape: {value: [0, 3], form: constant, dtype: int32}, new: [], kept: false, case: {mode: static}}
  - {x: {dtype: float32, shape: [0, 1]}, shape: {value: [3, 0, 3], form: constant, dtype: int64}, new: [3], kept: false, case: {mode: static}}
