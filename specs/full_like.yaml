version: 1
op: full_like
extends: any_tensor
call: paddle.full_like
pir: {pd_op.full_like: {fill_value: value}}

attrs:
  fill_value: {values: [0, 1, -2.7, 3], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

require:
  - (dtype or x.dtype) != 'bool' or fill_value in [0, 1]
