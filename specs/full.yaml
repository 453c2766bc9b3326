version: 1
op: full
extends: creation
call: paddle.full
pir: {pd_op.full: {fill_value: value}}

attrs:
  shape: {form: literal}
  fill_value: [0, -2.7, 3, 16777217]
  dtype: {values: [float32, int32, int64, bool], optional: true}

compare: values

cases:
  - {shape: [2, 1, 3], fill_value: -2.7}
