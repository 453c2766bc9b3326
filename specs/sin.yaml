version: 1
op: sin
extends: unary_float
call: paddle.sin
pir: pd_op.sin
