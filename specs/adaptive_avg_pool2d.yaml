version: 1
op: adaptive_avg_pool2d
extends: pool2d
call: paddle.nn.functional.adaptive_avg_pool2d
pir: pd_op.pool2d

attrs:
  output_size: {values: [[1, 1], [1, 4], [7, 2], [2, 3], [4, 5], [9, 11]], form: [literal, items]}
