version: 1
op: logical_not
extends: logical
call: paddle.logical_not
pir: pd_op.logical_not
