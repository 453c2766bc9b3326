version: 1
op: full
extends: creation
call: paddle.full
pir:
  pd_op.full: {when: not tensors, fill_value: value}
  pd_op.full_with_tensor: {when: tensors, fill_value: value}

let:
  tensors: form.shape != 'literal' or form.fill_value != 'literal'

attrs:
  fill_value: {values: [0, -2.7, 3, 16777217], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

compare: values
