version: 1
op: argsort
extends: sorting
call: paddle.argsort
pir: pd_op.argsort

inputs:
  x: {edges: [0, 0, 1, 1]}

attrs:
  stable: {values: [false], optional: true}

compare: {indices_of: x, axis: axis}
