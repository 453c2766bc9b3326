version: 1
op: assign_out
extends: [any_tensor, large_integers, shared_memory]
call: paddle._C_ops.assign_out_(x, output)
pir: pd_op.assign_out_

inputs:
  x: {shape: [{ranks: [0, 3]}, [0, 3]], form: [feed, parameter]}
  output: {dtype: {same_as: x}, shape: {same_as: x}}
