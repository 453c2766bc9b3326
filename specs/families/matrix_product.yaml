# Two stacks of matrices. Either may be a weight.
version: 1

dims:
  batch: {min: 1, opt: 2, max: 4}
  rows: {min: 1, opt: 3, max: 6}
  inner: {min: 1, opt: 4, max: 9}
  columns: {min: 1, opt: 5, max: 7}

inputs:
  x: {dtype: float32, form: [feed, parameter]}
  y: {dtype: {same_as: x}, form: [feed, parameter]}

require:
  - form.x == 'feed' or form.y == 'feed'

targets:
  tensorrt:
    teller:
      - {when: x.dtype == 'float64', kind: not_supported, reason: TensorRT has no 64-bit float.}
      - {when: "'int' in x.dtype", kind: not_supported, reason: TensorRT multiplies no matrices of integers.}
