version: 1
op: erf
extends: [unary_float, new_in_paddle_trt]
call: paddle.erf
pir: pd_op.erf
