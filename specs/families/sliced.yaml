# Ops that keep a range of the first axis in `axes`, and a fixed one of the second.
version: 1
extends: movement

dims:
  batch: {min: 3, opt: 4, max: 6}
  width: {min: 3, opt: 5, max: 8}

let:
  size: x.shape[axes[0]]

inputs:
  x: {shape: [[width], [batch, 3, width], [0, 3]]}
