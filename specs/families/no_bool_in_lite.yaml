# Paddle takes bool here, and Paddle-Lite does not.
version: 1
extends: catalogue

targets:
  lite:
    teller:
      - {when: x.dtype == 'bool', kind: not_implemented, reason: Paddle-Lite has no bool kernel for it.}
