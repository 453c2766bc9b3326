version: 1
op: sum
extends: arithmetic_reduction
call: paddle.sum
pir: pd_op.sum

inputs:
  x: {dtype: [float32, int32, int64, bool]}

attrs:
  dtype: {values: [float32, int32, int64], optional: true}

skip:
  - {when: "0 in x.shape and dtype not in [None, x.dtype]", kind: reference, reason: Paddle ignores dtype for an empty tensor.}
