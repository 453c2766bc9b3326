version: 1
op: any
extends: logical_reduction
call: paddle.any
pir: pd_op.any
