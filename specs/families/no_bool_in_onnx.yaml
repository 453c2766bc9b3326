# Paddle takes bool here, and ONNX does not.
version: 1
extends: catalogue

targets:
  onnx:
    skip:
      - {when: x.dtype == 'bool', kind: not_implemented, reason: It hands bool to an ONNX op that takes only numbers.}
