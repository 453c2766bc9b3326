version: 1
op: sum
extends: arithmetic_reduction
call: paddle.sum
pir: {pd_op.sum: {dtype: {is: None if dtype == 'undefined' else dtype}}}

inputs:
  x: {dtype: [float32, int32, int64, bool], shape: [{ranks: [0, 1, 4]}, [0, 3]]}

attrs:
  dtype: {values: [float32, int32, int64], optional: true}

skip:
  - {when: "0 in x.shape and dtype not in [None, x.dtype]", kind: reference, reason: Paddle ignores dtype for an empty tensor.}
