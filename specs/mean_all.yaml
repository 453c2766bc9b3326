version: 1
op: mean_all
extends: unary_float
call: paddle._C_ops.mean_all(x)
pir: pd_op.mean_all

let:
  # A sum of a few large numbers overflows half precision, though their mean does not.
  large: [false, true]

inputs:
  x: {edges: [0, "60000 if large else -5"]}
