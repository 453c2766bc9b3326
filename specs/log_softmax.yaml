version: 1
op: log_softmax
extends: [unary_float, not_in_paddle_trt]
call: paddle.nn.functional.log_softmax
pir: pd_op.log_softmax

let:
  # The exponential of 100 overflows, unless the largest value is taken off first.
  top: [2, 100]
  spread: [30, 120]

inputs:
  x:
    values: {range: [top - 4, top]}
    edges: [top, top - spread]

attrs:
  axis: {range: ["-max(x.rank, 1)", "max(x.rank - 1, 0)"], optional: true}

skip:
  - {when: spread > 64, kind: reference, reason: Paddle's CPU kernel raises any value that is more than 64 below the largest to that bound.}
