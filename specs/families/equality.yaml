# Whether two numbers are the same.
version: 1
extends: comparison

skip:
  - {when: case.data == 'tiny', kind: reference, reason: Paddle's CPU kernel takes floats within 1e-8 of each other as equal.}
