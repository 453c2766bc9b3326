# The weights of a batch norm in a fusion. A spec names its `filters`.
version: 1

inputs:
  mean: &per_filter {dtype: float32, shape: {is: "[filters]"}, form: parameter, values: {range: [-1, 1]}}
  variance: {<<: *per_filter, values: {range: [0.1, 2]}}
  gain: *per_filter
  shift: *per_filter

attrs:
  epsilon: [1.0e-5, 0.0009]
