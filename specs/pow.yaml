version: 1
op: pow
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.pow
pir: pd_op.pow

attrs:
  y: [0, 1, 2, 5, 0.5, -1, 2.5]

skip:
  - {when: "'int' in x.dtype and y < 0", kind: reference, reason: Paddle never ends when it raises an integer to a negative power.}
