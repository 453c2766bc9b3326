version: 1
op: grid_sample
extends: also_float64
call: paddle.nn.functional.grid_sample
pir: pd_op.grid_sample

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 5, max: 7}, width: {min: 2, opt: 6, max: 9}, rows: {min: 1, opt: 3, max: 6}}

inputs:
  x: {dtype: float32, shape: [[batch, 3, height, width], [batch, 1, 3, height, width]]}
  grid: {dtype: {same_as: x}, shape: {is: "[batch] + [2] * (x.rank - 4) + [rows, 4, x.rank - 2]"}, form: [feed, parameter], edges: [-1, 0, 1, 3.5],
    values: {extremes: false}}

attrs:
  mode: [bilinear, nearest]
  padding_mode: [zeros, border, reflection]
  align_corners: [true, false]

cover: 3
