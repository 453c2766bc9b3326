version: 1
op: atan
extends: [unary_float, new_in_paddle_trt, float32_in_onnx, not_in_lite]
call: paddle.atan
pir: pd_op.atan
