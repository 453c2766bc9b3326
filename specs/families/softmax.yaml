version: 1
extends: unary_float

let:
  # The exponential of 100 overflows, unless the largest value is taken off first.
  top: [2, 100]
  # How far the rest lie below one peak.
  spread: [4, 30, 120]

inputs:
  x:
    values: {range: [top - spread, top - spread + 4], extremes: true}
    edges: [top]

attrs:
  axis: {range: ["-max(x.rank, 1)", "max(x.rank - 1, 0)"], optional: true}
