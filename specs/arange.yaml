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
  paddle-trt:
    skip:
      - {when: fed_float, kind: not_supported, reason: "Of an engine's inputs, only integers can decide a shape."}
      - {when: uncast and 'feed' not in forms, kind: wrong_result, reason: The steps are counted before the bounds are cast to integers.}
      - when: steps > 0 and (steps % 1 > 0 or case.mode == 'dynamic' and step not in [None, 1])
        kind: wrong_result
        versions: {paddle-trt: "==0.0.0"}
        reason: The number of steps is rounded down, not up.
      - when: integral and 'feed' not in forms
        kind: wrong_result
        versions: {paddle-trt: "==0.0.0"}
        reason: The converter ignores dtype, and Paddle 3.3.1 gives it literal bounds as floats.
  onnx:
    skip:
      - {when: uncast and 'feed' not in forms, kind: wrong_result, reason: The steps are counted before the bounds are cast to integers.}
  lite:
    teller:
      - {when: dtype == 'float64', kind: not_implemented, reason: It has no float64.}
    skip:
      - {when: steps <= 0, kind: crash, reason: It aborts on an empty range.}
