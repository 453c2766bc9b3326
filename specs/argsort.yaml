version: 1
op: argsort
extends: sorting
call: paddle.argsort
pir: pd_op.argsort

inputs:
  # Ties, and the integer of large_integers.
  x: {edges: [0, 0, 1, 1, "None if not large else 2**24 + 1 if x.dtype == 'int32' else 2**40 + 1"]}

attrs:
  stable: {values: [false], optional: true}

compare: {indices_of: x, axis: axis}
