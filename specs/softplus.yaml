version: 1
op: softplus
extends: unary_float
call: paddle.nn.functional.softplus
pir: pd_op.softplus

let:
  # Above threshold / beta, the result is x itself.
  passes_threshold: [false, true]

inputs:
  x:
    values: {range: [-2, 0.5], extremes: true}
    edges: [-100, -20, 0, 0.5, "1.5 if passes_threshold else None", "15 if passes_threshold else None", "100 if passes_threshold else None"]

attrs:
  beta: {values: [0.5, 2.0], optional: true}
  threshold: {values: [1.0], optional: true}
