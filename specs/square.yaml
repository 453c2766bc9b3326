version: 1
op: square
extends: unary_numeric
call: paddle.square
pir: pd_op.square

inputs:
  x:
    edges: [-200.5, 0, "-2**12 - 1 if large else None", "2**30 + 1 if large and x.dtype == 'int64' else None"]
