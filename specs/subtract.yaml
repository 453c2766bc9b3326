version: 1
op: subtract
extends: binary_numeric
call: paddle.subtract
pir: pd_op.subtract
