version: 1
op: relu6
extends: unary_float
call: paddle.nn.functional.relu6
pir: pd_op.relu6
