version: 1
op: acosh
extends: unary_float
call: paddle.acosh
pir: pd_op.acosh

inputs:
  x:
    values: {range: [1, 9]}
    # The square of the last overflows.
    edges: [-2, 0.5, 1, 1.001, 60000, inf, 1.0e+30]
