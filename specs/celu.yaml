version: 1
op: celu
extends: unary_float
call: paddle.nn.functional.celu
pir: pd_op.celu

attrs:
  alpha: {values: [-1.5, 50.0], optional: true}
