version: 1
op: sinh
extends: [unary_float, new_in_paddle_trt, float32_in_onnx, not_in_lite]
call: paddle.sinh
pir: pd_op.sinh

inputs:
  x: {edges: [-80, -10, 0, 0.001, 10, 100]}
