# Ops that only move elements, but for which Paddle-Lite has one kernel a dtype.
version: 1
extends: movement

targets:
  lite:
    teller:
      - {when: element == 'bool', kind: not_implemented, reason: Paddle-Lite has no kernel for booleans.}
    skip:
      - {when: element == 'float64', kind: wrong_result, reason: It reads float64 as float32.}
