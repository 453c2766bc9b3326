# Logic on each bit of an integer.
version: 1

inputs:
  x:
    dtype: [bool, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
    edges: [0, 1, -1, -128, 85, -2**31, 2**31 - 1, -2**63, 2**62 + 1]

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'uint8', kind: not_supported, reason: TensorRT holds uint8 only in an engine's inputs and outputs.}
