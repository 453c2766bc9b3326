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
