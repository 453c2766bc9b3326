version: 1
op: amax
extends: listed_extreme
call: paddle.amax
pir: pd_op.amax
