version: 1
op: stanh
extends: unary_float
call: paddle.stanh
pir: pd_op.stanh

attrs:
  scale_a: {values: [-1.5], optional: true}
  scale_b: {values: [0.5], optional: true}
