version: 1
op: expm1
extends: unary_real
call: paddle.expm1
pir: pd_op.expm1
