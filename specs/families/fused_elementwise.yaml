# A fusion that starts with arithmetic on x and other.
version: 1
extends: fusion

dims:
  rows: {min: 1, opt: 3, max: 5}

inputs:
  x: {dtype: float32, shape: [[batch, rows, 4]], values: {range: [-4, 4]}}
  other: {dtype: {same_as: x}, shape: [[batch, rows, 4], [4]], values: {range: [-4, 4]}}
