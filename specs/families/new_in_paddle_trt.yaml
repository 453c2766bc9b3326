version: 1
extends: catalogue

targets:
  paddle-trt:
    skip:
      - {kind: not_implemented, versions: {paddle-trt: "==0.0.0"}, reason: The source of January 2025 has no converter for it.}
