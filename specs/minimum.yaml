version: 1
op: minimum
extends: extremum
call: paddle.minimum
pir: pd_op.minimum
