version: 1
op: abs
extends: unary_numeric
call: paddle.abs
in_place: paddle._C_ops.abs_(x)
pir: pd_op.abs
