version: 1
op: bitwise_not
extends: [unary, catalogue]
call: paddle.bitwise_not
pir: pd_op.bitwise_not

inputs:
  x:
    dtype: [bool, int8, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
    edges: [0, 1, -1, -128, 85, -2147483648, 2147483647, -9223372036854775808]

cases:
  - {x: {dtype: uint8, shape: [2, 3]}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'uint8', kind: not_supported, reason: TensorRT holds uint8 only in an engine's inputs and outputs.}
