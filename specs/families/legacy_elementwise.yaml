# The public functions have no axis: only a legacy program can hold one. It says where y's axes start among x's.
version: 1
extends: catalogue

let:
  first: {range: [0, x.rank]}
  length: {range: [0, "x.rank - first"]}
  ones: [false, true]

inputs:
  x:
    dtype: [float32, int32]
    shape: {ranks: [0, 1, 2, 4]}
  y:
    dtype: {same_as: x}
    shape: {is: "[1 if ones and k == 0 else n for k, n in enumerate(x.shape[first:first + length])]"}
    form: [feed, parameter]

attrs:
  axis: {expr: "([first] if first < x.rank else []) + ([-1] if first + length == x.rank else [])"}
