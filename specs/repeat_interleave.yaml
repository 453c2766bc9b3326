version: 1
op: repeat_interleave
extends: movement
call: paddle.repeat_interleave
pir: pd_op.repeat_interleave

inputs:
  x: {dtype: [float32, int32, int64], shape: [{ranks: [1, 3]}, [0, 3]]}

attrs:
  repeats: [2, 1, 3]
  axis: {axis_of: x, optional: true}
