version: 1
op: mean
extends: arithmetic_reduction
call: paddle.mean
pir: pd_op.mean

inputs:
  x: {dtype: [float32, int32, int64, bool], shape: [{ranks: [0, 1, 4]}, [0, 3]]}

# Paddle averages integers in float32, so a large one has no exact mean.
let: {large: {expr: "[False]"}}

skip:
  - {when: "x.dtype != 'float32' and x.shape == [0, 3] and axis != -1", kind: reference, reason: "The mean of no integers is NaN cast to an integer, which is undefined."}
