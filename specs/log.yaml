version: 1
op: log
extends: logarithm
call: paddle.log
pir: pd_op.log
