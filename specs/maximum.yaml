version: 1
op: maximum
extends: extremum
call: paddle.maximum
pir: pd_op.maximum
