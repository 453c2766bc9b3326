version: 1
op: assign_value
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
