version: 1
op: where
call: paddle.where
pir: pd_op.where

dims:
  rows: {min: 1, opt: 3, max: 5}
  columns: {min: 1, opt: 4, max: 7}

let:
  full: {expr: "[[], [columns], [rows, 1], [rows, columns], [rows, 2, 3, columns]]"}
  # If any shape differs, Paddle broadcasts all three by adding zeros to them.
  smaller: {expr: "[None, 'condition', 'x', 'y'] if full else [None]"}

inputs:
  condition: {dtype: bool, shape: {is: "full[1:] if smaller == 'condition' else full"}, form: [feed, parameter]}
  x: {dtype: [float32, int32, int64], shape: {is: "full[1:] if smaller == 'x' else full"}, edges: [inf, nan, 2**24 + 1]}
  y: {dtype: {same_as: x}, shape: {is: "[] if smaller == 'y' else full"}, form: [feed, parameter], edges: [-inf]}

require:
  - broadcasts(condition.shape, x.shape) and broadcasts(x.shape, y.shape)

cases:
  - {x: {dtype: float64}, full: [2, 3], smaller: null, condition: {form: feed}, y: {form: feed}}
  - {x: {dtype: float32}, full: [0, 3], smaller: null, condition: {form: feed}, y: {form: feed}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
