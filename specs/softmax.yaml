version: 1
op: softmax
extends: unary_float
call: paddle.nn.functional.softmax
pir: pd_op.softmax

attrs:
  axis: {range: ["-max(x.rank, 1)", "max(x.rank - 1, 0)"], optional: true}
