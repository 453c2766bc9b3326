version: 1
op: full_with_tensor
extends: [creation, makes_float64]
call: paddle.full
pir: {pd_op.full_with_tensor: {fill_value: value}}

attrs:
  fill_value: {values: [0, -2.7, {is: rows}, 16777217], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

require:
  - form.shape == 'literal' and form.fill_value == 'feed' or form.shape != 'literal' and shape != []

cases:
  - {shape: [2, 3], dtype: float64}

compare: values
