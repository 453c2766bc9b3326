version: 1
op: subtract
extends: arithmetic
call: paddle.subtract
in_place: paddle._C_ops.subtract_(x, y)
pir: pd_op.subtract
