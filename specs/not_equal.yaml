version: 1
op: not_equal
extends: equality
call: paddle.not_equal
pir: pd_op.not_equal
