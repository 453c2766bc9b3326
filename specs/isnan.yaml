version: 1
op: isnan
extends: number_test
call: paddle.isnan
pir: pd_op.isnan
