version: 1
op: min
extends: extreme_reduction
call: paddle.min
pir: pd_op.min
