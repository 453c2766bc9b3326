version: 1
extends: binary_numeric

inputs:
  x:
    dtype: [float32, int32, int64, bool]
