version: 1
op: leaky_relu
extends: unary_float
call: paddle.nn.functional.leaky_relu
pir: pd_op.leaky_relu

attrs:
  negative_slope: {values: [-0.5, 2.5], optional: true}
