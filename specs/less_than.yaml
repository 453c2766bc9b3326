version: 1
op: less_than
extends: [comparison, no_bool_in_paddle_trt, no_bool_in_onnx, no_bool_in_lite]
call: paddle.less_than
pir: pd_op.less_than
