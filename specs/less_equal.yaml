version: 1
op: less_equal
extends: comparison
call: paddle.less_equal
pir: pd_op.less_equal
