version: 1
op: less_equal
extends: comparison
call: paddle.less_equal
in_place: paddle._C_ops.less_equal_(x, y)
pir: pd_op.less_equal
