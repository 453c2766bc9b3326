version: 1
extends: catalogue

targets:
  onnx:
    skip:
      - {when: x.dtype == 'float64', kind: not_supported, reason: ONNX Runtime has no float64 kernel for it.}
