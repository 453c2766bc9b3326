version: 1
op: log10
extends: logarithm
call: paddle.log10
pir: pd_op.log10
