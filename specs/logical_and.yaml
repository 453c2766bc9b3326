version: 1
op: logical_and
extends: binary_logical
call: paddle.logical_and
pir: pd_op.logical_and
