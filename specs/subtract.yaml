version: 1
op: subtract
extends: arithmetic
call: paddle.subtract
pir: pd_op.subtract
