version: 1
op: amin
extends: listed_extreme
call: paddle.amin
pir: pd_op.amin
