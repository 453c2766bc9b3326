version: 1
op: softsign
extends: [unary_float, not_in_paddle_trt, float32_in_onnx]
call: paddle.nn.functional.softsign
pir: pd_op.softsign
