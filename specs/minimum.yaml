version: 1
op: minimum
extends: binary_numeric
call: paddle.minimum
pir: pd_op.minimum
