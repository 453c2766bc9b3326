version: 1
op: all
extends: logical_reduction
call: paddle.all
pir: pd_op.all
