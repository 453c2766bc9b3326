# The logic of two tensors.
version: 1
extends: [binary, logical]

let:
  broadcast: broadcast_shape(x.shape, y.shape)

inputs:
  y:
    edges: [0, 1, -2, 0.25]

cases:
  - {x: {dtype: bool, shape: [3, 1], form: feed}, y: {shape: [1, 3], form: feed}}
  - {x: {dtype: bool, shape: [0, 3], form: feed}, y: {shape: [3], form: feed}}
