version: 1
op: tanh
extends: unary_float
call: paddle.tanh
pir: pd_op.tanh
