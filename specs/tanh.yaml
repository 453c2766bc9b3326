version: 1
op: tanh
extends: unary_float
call: paddle.tanh
in_place: paddle._C_ops.tanh_(x)
pir: pd_op.tanh
