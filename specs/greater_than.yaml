version: 1
op: greater_than
extends: comparison
call: paddle.greater_than
pir: pd_op.greater_than
