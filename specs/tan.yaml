version: 1
op: tan
extends: [unary_float, new_in_paddle_trt, float32_in_onnx, not_in_lite]
call: paddle.tan
pir: pd_op.tan

inputs:
  x: {edges: [-100, -1.5, 0, 1.57, 100]}
