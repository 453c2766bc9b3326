version: 1
op: swish
extends: unary_float
call: paddle.nn.functional.swish
pir: pd_op.swish
