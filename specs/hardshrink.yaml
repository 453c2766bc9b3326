version: 1
op: hardshrink
extends: shrinking
call: paddle.nn.functional.hardshrink
pir: pd_op.hardshrink

inputs:
  # Rounding to float16 would put some numbers on the threshold.
  x: {values: {range: [-3, 3], where: abs(value) != bound, extremes: true}}

skip:
  - when: on_bound
    kind: reference
    reason: Paddle's CPU kernel keeps a number that is on the threshold. Its GPU kernel and its manual give 0.
