version: 1
op: hardswish
extends: unary_float
call: paddle.nn.functional.hardswish
pir: pd_op.hardswish
