# Running totals with the two attributes that only a legacy program can set.
version: 1

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 2, opt: 5, max: 7}

inputs:
  x:
    dtype: [float32, int32]
    shape: [[1], [width], [batch, 3, width]]

attrs:
  axis: {axis_of: x}
  exclusive: [false, true]
  reverse: [false, true]
