# A 2-D convolution, plain or transposed.
version: 1
extends: [image, weighted]

targets:
  tensorrt:
    teller:
      - {when: any(weight.dynamic), kind: not_supported, reason: The filter's shape must be known when the engine is built.}
