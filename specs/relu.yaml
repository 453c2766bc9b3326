version: 1
op: relu
extends: unary_float
call: paddle.nn.functional.relu
pir: pd_op.relu
