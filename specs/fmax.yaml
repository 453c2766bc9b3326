version: 1
op: fmax
extends: number_extremum
call: paddle.fmax
pir: pd_op.fmax
