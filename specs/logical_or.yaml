version: 1
op: logical_or
extends: binary_logical
call: paddle.logical_or
pir: pd_op.logical_or
