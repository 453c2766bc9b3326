# The logic of the bits of two tensors.
version: 1
extends: [binary, bitwise]

inputs:
  y:
    edges: [0, 1, -1, -128, 85, -2**31, 2**31 - 1, -2**63, 2**62 + 1]

cases:
  - {x: {dtype: int32, shape: [3, 1], form: feed}, y: {shape: [1, 3], form: feed}}
  - {x: {dtype: int32, shape: [0, 3], form: feed}, y: {shape: [3], form: feed}}
  - {x: {dtype: uint8, shape: [2, 3]}, y: {shape: [3]}}
  - {x: {dtype: int8, shape: [2, 3], form: feed}, y: {shape: [3], form: feed}}
  - {x: {dtype: int8, shape: [2, 3]}, y: {shape: [3], form: parameter}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'int8' and weighted, kind: not_supported, reason: TensorRT takes an int8 weight only as a quantised float.}
