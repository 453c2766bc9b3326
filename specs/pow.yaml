version: 1
op: pow
extends: unary_numeric
call: paddle.pow
pir: pd_op.pow

let:
  # An odd number whose power just fits.
  base: "1 - 2 * int(2 ** ((30 if x.dtype == 'int32' else 62) / max(y, 1) - 1))"

inputs:
  x:
    edges: [-2.5, -1, 0, 0.5, 7, base if large else None]

attrs:
  y: [0, 1, 2, 5, 0.5, -1, 2.5]

skip:
  - {when: "'int' in x.dtype and y < 0", kind: reference, reason: Paddle never ends when it raises an integer to a negative power.}

targets:
  tensorrt:
    teller:
      - {when: "'int' in x.dtype and y <= -1", kind: not_supported, reason: Paddle gives no value for an integer to a negative power.}
