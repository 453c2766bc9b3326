version: 1
op: elu
extends: unary_float
call: paddle.nn.functional.elu
in_place: paddle._C_ops.elu_(x, alpha)
pir: pd_op.elu

attrs:
  alpha: {values: [-0.5, 2.5], optional: true}

require:
  - not case.in_place or alpha is not None
