# Ops on sequences of different lengths, which lie one after the other in the rows of a tensor.
version: 1

dims:
  rows: {min: 4, opt: 9, max: 14}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x: {dtype: float32, lod: {}}

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    teller:
      - {kind: not_supported, reason: TensorRT's tensors have no LoD.}
