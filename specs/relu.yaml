version: 1
op: relu
extends: unary_float
call: paddle.nn.functional.relu
in_place: paddle._C_ops.relu_(x)
pir: pd_op.relu
