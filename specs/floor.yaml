version: 1
op: floor
extends: rounding
call: paddle.floor
pir: pd_op.floor
