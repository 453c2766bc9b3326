version: 1
op: min
extends: arithmetic_reduction
call: paddle.min
pir: pd_op.min

require:
  - x.shape != [0, 3] or axis == -1
