version: 1
op: linspace
extends: makes_float64
call: paddle.linspace
pir: {pd_op.linspace: {num: number}}

dims:
  count: {min: 1, opt: 5, max: 12}

attrs:
  dtype: {values: [float32, int32, int64], optional: true}
  start: {values: [0, -7, 2.5], form: [literal, feed]}
  stop: {values: [10, -7, 0.75], form: [literal, feed]}
  num: {expr: "[0, 1, 2, 5 if dtype in ['int32', 'int64'] else count]", form: [literal, feed]}

cases:
  - {dtype: float64}
  - {dtype: int32, start: 0, stop: 4, num: 197}

skip:
  - when: dtype in ['int32', 'int64'] and num == 197
    kind: reference
    reason: Paddle rounds the step before it multiplies and truncates, so it gives 0 for 49 steps of 1/49.
