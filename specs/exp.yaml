version: 1
op: exp
extends: unary_real
call: paddle.exp
in_place: paddle._C_ops.exp_(x)
pir: pd_op.exp

inputs:
  x: {edges: [-100, -20, 0, 10, 80, 100, "-2**40 if large else None"]}

require:
  - not case.in_place or x.dtype == 'float32'
