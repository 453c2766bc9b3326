version: 1
op: where
extends: catalogue
call: paddle.where
pir: pd_op.where

let:
  # If any shape differs, Paddle broadcasts all three by adding zeros.
  smaller: [none, condition, x, y]
  full: {expr: "[[], [columns], [rows, 1], [rows, columns], [rows, 2, 3, columns]]"}

dims:
  rows: {min: 1, opt: 3, max: 5}
  columns: {min: 1, opt: 4, max: 7}

inputs:
  condition: {dtype: bool, shape: {is: "full[1:] if smaller == 'condition' else full"}, form: [feed, parameter]}
  x: {dtype: [float32, int32, int64], shape: {is: "full[1:] if smaller == 'x' else full"}, edges: [inf, nan, "2**24 + 1"]}
  y: {dtype: {same_as: x}, shape: {is: "[] if smaller == 'y' else full"}, form: [feed, parameter], edges: [-inf]}

require:
  - full != [] or smaller == 'none'
