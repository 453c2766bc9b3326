version: 1
op: assign
extends: [any_tensor, large_integers]
call: paddle.assign
pir: pd_op.assign

inputs:
  x: {form: [feed, parameter]}
