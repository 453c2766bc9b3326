version: 1
op: fmin
extends: number_extremum
call: paddle.fmin
pir: pd_op.fmin
