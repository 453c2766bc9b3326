version: 1
op: maximum
extends: binary_numeric
call: paddle.maximum
pir: pd_op.maximum
