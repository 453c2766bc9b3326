version: 1
op: asin
extends: [unary_float, new_in_paddle_trt, float32_in_onnx, not_in_lite]
call: paddle.asin
pir: pd_op.asin

inputs:
  x:
    values: {range: [-1, 1]}
    edges: [-1, 0, 1, 1.5]
