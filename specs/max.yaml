version: 1
op: max
extends: extreme_reduction
call: paddle.max
pir: pd_op.max
