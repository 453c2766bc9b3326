version: 1
op: thresholded_relu
extends: unary_float
call: paddle.nn.functional.thresholded_relu
pir: pd_op.thresholded_relu

inputs:
  x: {edges: [-100, -0.5, 0, 0.3, 1, 100]}

attrs:
  threshold: {values: [-0.5, 0.3], optional: true}
  value: {values: [0.0, -3.5], optional: true}
