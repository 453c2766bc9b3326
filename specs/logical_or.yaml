version: 1
op: logical_or
extends: logical
call: paddle.logical_or
pir: pd_op.logical_or
