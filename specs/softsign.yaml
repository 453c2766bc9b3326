version: 1
op: softsign
extends: [unary_float, not_in_paddle_trt]
call: paddle.nn.functional.softsign
pir: pd_op.softsign
