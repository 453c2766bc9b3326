# The public functions have no axis: only a legacy program can hold one. It says where y's axes start among x's.
version: 1

let:
  first: {range: [0, x.rank]}
  length: {range: [0, "x.rank - first"]}
  ones: [false, true]

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {ranks: [0, 1, 2, 4]}
  y:
    dtype: {same_as: x}
    shape: {is: "[1 if ones and k == 0 else n for k, n in enumerate(x.shape[first:first + length])]"}
    form: [feed, parameter]

attrs:
  axis: {expr: "([first] if first < x.rank else []) + ([-1] if first + length == x.rank else [])"}

# Where x has the fewer axes, it is x's that start among y's.
cases:
  - {x: {dtype: float32, shape: []}, y: {shape: [2, 3]}, axis: -1}
  - {x: {dtype: float32, shape: [2]}, y: {shape: [2, 3]}, axis: 0}

skip:
  - {when: x.rank < y.rank and axis != -1, kind: reference, reason: Paddle 3.3.1 drops the axis where x has the fewer axes.}
