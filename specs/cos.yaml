version: 1
op: cos
extends: unary_float
call: paddle.cos
pir: pd_op.cos
