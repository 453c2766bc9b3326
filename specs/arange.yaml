version: 1
op: arange
extends: catalogue
call: paddle.arange
pir: pd_op.arange

dims:
  stop: {min: 3, opt: 8, max: 13}

attrs:
  start: {values: [0, 1, -2, 0.5, 20], form: [literal, feed]}
  end: {values: [{is: stop}, 2.25], optional: true, form: [literal, feed]}
  step: {values: [1, 2, -3, 0.75], optional: true, form: [literal, feed]}
  dtype: {values: [float32, int32, int64], optional: true}

require:
  - step != 0.75 or dtype in [None, 'float32']

targets:
  tensorrt:
    skip:
      - when: any(how == 'feed' and not is_int(value) for how, value in [[form.start, start], [form.end, end], [form.step, step]])
        kind: not_supported
        reason: Of an engine's inputs, only integers can decide a shape.
