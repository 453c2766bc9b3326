version: 1
op: flip
extends: movement
call: paddle.flip
pir: pd_op.flip

inputs:
  x: {shape: [{ranks: [2, 0, 1, 4]}, [0, 3]]}

attrs:
  axis: {expr: "([0, [-1]] if x.rank else []) + [[]] + ([[-1, 0]] if x.rank > 1 else []) + ([[1, -2]] if x.rank > 3 else [])"}
