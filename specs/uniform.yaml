version: 1
op: uniform
extends: [creation, makes_float64]
call: paddle.uniform
pir: pd_op.uniform

attrs:
  min: [-1.0, 0.0]
  max: [1.0, 5.0]
  seed: [0, 7]
