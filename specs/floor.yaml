version: 1
op: floor
extends: rounding
call: paddle.floor
in_place: paddle._C_ops.floor_(x)
pir: pd_op.floor
