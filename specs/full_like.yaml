version: 1
op: full_like
extends: [any_tensor, makes_float64]
call: paddle.full_like
pir: {pd_op.full_like: {fill_value: value}}

attrs:
  fill_value: {values: [0, 1, -2.7, {is: sum(x.shape) + 2}], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

let:
  result: dtype or x.dtype

require:
  - result != 'bool' or fill_value in [0, 1]
