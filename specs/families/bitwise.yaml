version: 1
extends: binary

inputs:
  x:
    dtype: [bool, int8, int32, int64]
    edges: &patterns [0, 1, -1, -128, 85, -2147483648, 2147483647, -9223372036854775808, 4611686018427387905]
  y:
    edges: *patterns

cases:
  - {x: {dtype: uint8, shape: [2, 3]}, y: {shape: [3]}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'uint8', kind: not_supported, reason: TensorRT holds uint8 only in an engine's inputs and outputs.}
