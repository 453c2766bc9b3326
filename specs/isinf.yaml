version: 1
op: isinf
extends: number_test
call: paddle.isinf
pir: pd_op.isinf
