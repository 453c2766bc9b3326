version: 1
op: logical_not
extends: logical
call: paddle.logical_not
in_place: paddle._C_ops.logical_not_(x)
pir: pd_op.logical_not

require:
  - not case.in_place or x.dtype == 'bool'
