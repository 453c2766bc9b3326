version: 1
op: sigmoid
extends: unary_float
call: paddle.nn.functional.sigmoid
pir: pd_op.sigmoid
