version: 1
op: greater_equal
extends: comparison
call: paddle.greater_equal
pir: pd_op.greater_equal
