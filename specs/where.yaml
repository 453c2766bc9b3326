version: 1
op: where
extends: catalogue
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

cases:
  - {x: {dtype: float64}, full: [2, 3], smaller: null, condition: {form: feed}, y: {form: feed}}
  - {x: {dtype: float32}, full: [0, 3], smaller: null, condition: {form: feed}, y: {form: feed}}

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
  paddle-trt:
    skip:
      - {when: x.dtype == 'float64', kind: crash, reason: The driver raises on a float64 input.}
      - {when: 0 in x.shape, kind: not_supported, reason: The engine op refuses an input with no elements.}
      - when: x.dtype == 'int32' and smaller is not None
        kind: crash
        versions: {paddle-trt: "==3.3.1"}
        reason: The zeros that broadcast the operands come out float32, and cannot be added to int32.
  lite:
    teller:
      - {when: x.dtype == 'float64', kind: not_implemented, reason: Paddle-Lite has no float64 kernel for it.}
    skip:
      - {when: form.condition == 'parameter', kind: crash, reason: The model parser aborts on a bool parameter.}
      - {when: x.dtype == 'int64' and smaller is not None, kind: not_implemented, reason: "Broadcasting needs a cast of int64 to bool, which Paddle-Lite lacks."}
