version: 1
op: max
extends: arithmetic_reduction
call: paddle.max
pir: pd_op.max

require:
  - x.shape != [0, 3] or axis == -1
