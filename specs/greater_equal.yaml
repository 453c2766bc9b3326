version: 1
op: greater_equal
extends: comparison
call: paddle.greater_equal
in_place: paddle._C_ops.greater_equal_(x, y)
pir: pd_op.greater_equal
