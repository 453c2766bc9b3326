version: 1
extends: catalogue

targets:
  lite:
    teller:
      - {kind: not_implemented, reason: Paddle-Lite has no x86 or host kernel for it.}
