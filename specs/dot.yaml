version: 1
op: dot
extends: also_float64
call: paddle.dot
pir: pd_op.dot

dims:
  rows: {min: 1, opt: 3, max: 6}
  inner: {min: 1, opt: 4, max: 9}

inputs:
  x: {dtype: [float32, int32, int64], shape: [[inner], [rows, inner], [rows, 1], [1], [0, 3]]}
  y: {dtype: {same_as: x}, shape: {same_as: x}, form: [feed, parameter]}
