# Paddle takes bool here, and its marker does not.
version: 1
extends: catalogue

targets:
  paddle-trt:
    teller:
      - {when: x.dtype == 'bool', kind: not_supported, reason: The marker declines bool.}
