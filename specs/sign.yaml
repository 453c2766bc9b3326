version: 1
op: sign
extends: unary_numeric
call: paddle.sign
pir: pd_op.sign
