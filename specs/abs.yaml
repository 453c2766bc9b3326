version: 1
op: abs
extends: unary_numeric
call: paddle.abs
pir: pd_op.abs
