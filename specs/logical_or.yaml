version: 1
op: logical_or
extends: binary_logical
call: paddle.logical_or
in_place: paddle._C_ops.logical_or_(x, y)
pir: pd_op.logical_or
