version: 1
op: mish
extends: unary_float
call: paddle.nn.functional.mish
pir: pd_op.mish
