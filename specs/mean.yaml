version: 1
op: mean
extends: arithmetic_reduction
call: paddle.mean
pir: pd_op.mean

skip:
  - {when: large, kind: reference, reason: "Paddle averages integers in float32, which loses their last digits."}
  - {when: "x.dtype != 'float32' and x.shape == [0, 3] and axis != -1", kind: reference, reason: "The mean of no integers is NaN cast to an integer, which is undefined."}
