version: 1
op: arange
extends: makes_float64
call: paddle.arange
pir: pd_op.arange

dims:
  stop: {min: 3, opt: 8, max: 13}

attrs:
  start: {values: [0, 1, -2, 0.5, 20], form: [literal, feed]}
  end: {values: [{is: stop}, 2.25], optional: true, form: [literal, feed]}
  step: {values: [1, 2, -3, 0.75], optional: true, form: [literal, feed]}
  dtype: {values: [float32, int32, int64], optional: true}

let:
  given: "[0 if end is None else start, start if end is None else end, step or 1]"
  integral: dtype in ['int32', 'int64'] if dtype else all(is_int(n) for n in given)
  # Paddle casts all three to the result's dtype before it counts the steps.
  cast: "[int(n) if integral else n for n in given]"
  steps: (cast[1] - cast[0]) / (cast[2] or 1)
  uncast: ceil(max((given[1] - given[0]) / given[2], 0)) != ceil(max(steps, 0))
  forms: "[form.start, form.end, form.step]"
  fed_float: any(how == 'feed' and not is_int(n) for how, n in zip(forms, [start, end, step]))

require:
  - cast[2] != 0

targets:
  tensorrt:
    skip:
      - {when: fed_float, kind: not_supported, reason: "Of an engine's inputs, only integers can decide a shape."}
