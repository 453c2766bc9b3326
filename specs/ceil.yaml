version: 1
op: ceil
extends: rounding
call: paddle.ceil
pir: pd_op.ceil
