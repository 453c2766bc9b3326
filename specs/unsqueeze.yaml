version: 1
op: unsqueeze
extends: movement
call: paddle.unsqueeze
pir: pd_op.unsqueeze

inputs:
  x: {shape: [{ranks: [3, 0]}, [0, 3]]}

attrs:
  axis:
    expr: "[0, -1, [x.rank], [-x.rank - 1], [x.rank, 0], [-1, -2, 1]]"
    form: [literal, constant, feed, items]
