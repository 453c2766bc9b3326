version: 1
op: clip
extends: unary_numeric
call: paddle.clip
pir: pd_op.clip

let:
  # With a float bound, Paddle casts integers to float32 first.
  gives_integers: "'int' in x.dtype and all(bound is None or is_int(bound) for bound in [min, max])"

inputs:
  x:
    edges: [-100.5, -1, 0, 1.5, 100.5, "2**24 + 1 if large else None", "-2**24 - 1 if large else None", "-2**40 if large else None"]

attrs:
  min: {values: [-1, -0.5], optional: true, form: [literal, constant, feed]}
  max: {values: [0, 1.5], optional: true, form: [literal, constant, feed]}
