version: 1
op: ceil
extends: rounding
call: paddle.ceil
in_place: paddle._C_ops.ceil_(x)
pir: pd_op.ceil
