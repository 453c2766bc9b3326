version: 1
op: full_with_tensor
extends: [creation, makes_float64]
call: paddle.full
pir: {pd_op.full_with_tensor: {fill_value: value}}

attrs:
  fill_value: {values: [0, -2.7, {is: rows}, 16777217], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

require:
  - form.shape == 'literal' and form.fill_value == 'feed' or form.shape != 'literal' and shape != []

cases:
  - {shape: [2, 3], dtype: float64}

compare: values

targets:
  paddle-trt:
    teller:
      - {when: "dtype in ['bool', 'float64']", kind: not_supported, reason: "The marker admits only int32, int64 and float32."}
    skip:
      - {when: "shape == []", kind: crash, reason: The converter raises on an empty shape.}
  onnx:
    skip:
      - {when: "shape == []", kind: wrong_result, reason: "A 0-D result has shape [1]."}
  lite:
    teller:
      - {when: dtype == 'float64', kind: not_implemented, reason: It has no float64.}
