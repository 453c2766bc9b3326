version: 1
extends: catalogue

targets:
  onnx:
    teller:
      - {kind: not_implemented, reason: paddle2onnx has no converter for it.}
