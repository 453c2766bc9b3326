version: 1
op: floor
extends: unary_numeric
call: paddle.floor
pir: pd_op.floor
