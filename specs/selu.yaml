version: 1
op: selu
extends: unary_float
call: paddle.nn.functional.selu
pir: pd_op.selu

attrs:
  scale: {values: [1.5], optional: true}
  alpha: {values: [0.0, 2.5], optional: true}
