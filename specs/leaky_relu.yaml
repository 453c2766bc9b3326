version: 1
op: leaky_relu
extends: unary_float
call: paddle.nn.functional.leaky_relu
in_place: paddle._C_ops.leaky_relu_(x, negative_slope)
pir: pd_op.leaky_relu

attrs:
  negative_slope: {values: [-0.5, 2.5], optional: true}

require:
  - not case.in_place or negative_slope is not None
