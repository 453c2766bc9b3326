version: 1
op: argsort_stable
extends: sorting
call: paddle.argsort
pir: pd_op.argsort

inputs:
  # Only a stable sort says in what order ties come.
  x: {edges: [0, 0, 1, 1]}

attrs:
  stable: true
