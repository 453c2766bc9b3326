version: 1
op: erf
extends: unary_float
call: paddle.erf
pir: pd_op.erf
