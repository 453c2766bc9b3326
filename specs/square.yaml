version: 1
op: square
extends: [unary_numeric, not_in_paddle_trt]
call: paddle.square
pir: pd_op.square
