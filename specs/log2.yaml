version: 1
op: log2
extends: logarithm
call: paddle.log2
pir: pd_op.log2
