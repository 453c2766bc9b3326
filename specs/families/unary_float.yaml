# A function of one float tensor. Where it takes integers too, Paddle casts them first, and the op never sees one.
version: 1
extends: unary

inputs:
  x:
    shape: {ranks: [0, 1, 2, 4]}
    edges: [-100, -20, -5, 0, 5, 20, 100]

cases:
  - {x: {dtype: float64, shape: [2, 3]}}
  - {x: {dtype: float32, shape: [0, 3]}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
