version: 1
op: add_n
call: paddle.add_n
pir: pd_op.add_n

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

let:
  shape: {expr: "[[], [width], [batch, 3, width], [0, 3]]"}
  weighted: [false, true]

inputs:
  inputs:
    count: [2, 1, 5]
    dtype: [float32, int32, int64]
    shape: {is: shape}
    form: {is: "'parameter' if weighted and item == 1 else 'feed'"}
    edges: ["2**24 + 1 if 'int' in inputs.dtype else None", "2**40 if 'int' in inputs.dtype else None"]

cases:
  - {inputs: {dtype: float64}}
  - {inputs: {dtype: float32, shape: [[0], [2, 3], [2, 3]]}}

targets:
  tensorrt:
    teller:
      - {when: "inputs[0].dtype == 'float64'", kind: not_supported, reason: TensorRT has no 64-bit float.}
