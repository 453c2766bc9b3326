version: 1
op: asinh
extends: unary_float
call: paddle.asinh
pir: pd_op.asinh

inputs:
  # The textbook formula cancels at a large negative number, and overflows at a huge one.
  x: {edges: [-1.0e+30, -60000, -100, 0, 0.001, 300, inf]}
