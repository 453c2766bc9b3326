# Whether any or all of the elements are true.
version: 1
extends: reduction

inputs:
  x: {dtype: [bool, float32, int32], edges: [0, 0, 0, 0.5, -1]}

skip:
  - {when: case.neighbours == 'activation_after', kind: reference, reason: "Paddle declares the input's dtype for the result, which is bool."}
