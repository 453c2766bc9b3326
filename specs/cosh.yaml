version: 1
op: cosh
extends: [unary_float, new_in_paddle_trt, float32_in_onnx, not_in_lite]
call: paddle.cosh
pir: pd_op.cosh

inputs:
  x: {edges: [-80, -10, 0, 0.001, 10, 100]}
