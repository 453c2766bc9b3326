version: 1
op: transpose
extends: movement
call: paddle.transpose
pir: pd_op.transpose

inputs:
  x: {shape: [{ranks: [2, 0, 1, 3, 5]}, [0, 3]]}

attrs:
  perm: {expr: "unique([list(range(x.rank)), list(range(x.rank))[::-1], [(k + 1) % x.rank for k in range(x.rank)], list(range(-1, x.rank - 1))])"}
