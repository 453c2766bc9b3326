version: 1
op: clip
extends: unary_numeric
call: paddle.clip
pir: pd_op.clip

attrs:
  min: {values: [-1, -0.5], optional: true, form: [literal, feed]}
  max: {values: [0, 1.5], optional: true, form: [literal, feed]}
