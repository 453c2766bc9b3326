version: 1
extends: catalogue

targets:
  paddle-trt:
    teller:
      - {kind: not_implemented, reason: Paddle has no TensorRT converter for it.}
