# Activations that give 0 for a number within the threshold of it.
version: 1
extends: unary_float

attrs:
  threshold: {values: [0.0, 0.3, 2.0], optional: true}

let:
  bound: 0.5 if threshold is None else threshold
  on_bound: false

inputs:
  x:
    edges: [-100, -bound - 0.01, -bound + 0.01, 0, bound - 0.01, bound + 0.01, 100, bound if on_bound else None, -bound if on_bound else None]

cases:
  - {x: {dtype: float32, shape: [3, 4]}, threshold: 2.0, on_bound: true}
