version: 1
op: elu
extends: unary_float
call: paddle.nn.functional.elu
pir: pd_op.elu

attrs:
  alpha: {values: [-0.5, 2.5], optional: true}
