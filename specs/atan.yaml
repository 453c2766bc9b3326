version: 1
op: atan
extends: unary_float
call: paddle.atan
pir: pd_op.atan
