version: 1
op: hardsigmoid
extends: unary_float
call: paddle.nn.functional.hardsigmoid
pir: pd_op.hardsigmoid

attrs:
  slope: {values: [0.2, -1.5], optional: true}
  offset: {values: [0.25], optional: true}
