version: 1
op: isfinite
extends: number_test
call: paddle.isfinite
pir: pd_op.isfinite
