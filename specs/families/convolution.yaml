# A 2-D convolution, plain or transposed.
version: 1
extends: [image, weighted]

dims:
  real_filters: {min: 1, opt: 1, max: 1, real: [8, 15, 16, 17]}

targets:
  tensorrt:
    teller:
      - {when: any(weight.dynamic), kind: not_supported, reason: The filter's shape must be known when the engine is built.}
