version: 1
op: hardswish
extends: [unary_float, float32_in_onnx]
call: paddle.nn.functional.hardswish
pir: pd_op.hardswish
