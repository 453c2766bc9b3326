version: 1
op: tanh_shrink
extends: unary_float
call: paddle.nn.functional.tanhshrink
pir: pd_op.tanh_shrink
