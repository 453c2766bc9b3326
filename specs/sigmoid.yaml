version: 1
op: sigmoid
extends: unary_float
call: paddle.nn.functional.sigmoid
in_place: paddle._C_ops.sigmoid_(x)
pir: pd_op.sigmoid
