version: 1
op: greater_equal
extends: [comparison, no_bool_in_paddle_trt, no_bool_in_onnx, no_bool_in_lite, new_in_paddle_trt]
call: paddle.greater_equal
pir: pd_op.greater_equal
