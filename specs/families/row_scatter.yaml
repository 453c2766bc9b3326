# The two ways in which paddle.scatter writes rows.
version: 1
extends: indexed

dims:
  rows: {min: 7, opt: 8, max: 9}
  width: {min: 1, opt: 3, max: 5}

let:
  along: "[0]"
  spare: {expr: "[0, 1] if index.rank else [0]"}

inputs:
  x: {dtype: [float32, int32, int64], shape: [[rows], [rows, width], [rows, width, 1]]}
  index: {shape: [[picks], [], [picks, 1], [0]]}
  updates: {dtype: {same_as: x}, shape: {is: "[n + spare for n in index.shape[:1]] + x.shape[1:]"}}
