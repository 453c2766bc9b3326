version: 1
op: assign_value
extends: catalogue
call: paddle.assign
pir: {pd_op.assign_value_: {dtype: dtype}}

let:
  dtype: [int64, float64, bool]

attrs:
  x:
    expr: >-
      [3, [1, -2], [[1, 2, 3], [4, 5, 6]], [2**40 + 1]] if dtype == 'int64'
      else [[0.5, -1.5]] if dtype == 'float64' else [[True, False]]

targets:
  tensorrt:
    teller:
      - {when: dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
  paddle-trt:
    skip:
      - {when: dtype == 'float64', kind: crash, reason: The converter gives TensorRT float64 data.}
      - {when: dtype == 'bool', kind: crash, reason: "The marker admits bool, and the converter raises on it."}
      - {when: "x == [2**40 + 1]", kind: wrong_result, reason: The converter narrows int64 to int32.}
  onnx:
    teller:
      - {when: dtype == 'bool', kind: not_implemented, reason: It writes no constant of bool.}
  lite:
    teller:
      - {when: dtype == 'float64', kind: not_implemented, reason: It has no float64.}
    skip:
      - {when: dtype == 'bool', kind: wrong_result, reason: The kernel gives int32 for bool.}
