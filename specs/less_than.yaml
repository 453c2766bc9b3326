version: 1
op: less_than
extends: comparison
call: paddle.less_than
pir: pd_op.less_than
