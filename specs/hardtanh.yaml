version: 1
op: hardtanh
extends: unary_float
call: paddle.nn.functional.hardtanh
pir:
  pd_op.hardtanh: {min: t_min, max: t_max}

attrs:
  min: {values: [-3.5, 0.25], optional: true}
  max: {values: [0.5, 30.0], optional: true}
