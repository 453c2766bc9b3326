# Each window of an image becomes a row.
version: 1
op: im2sequence
call: legacy.im2sequence(X=x, kernels=kernels, strides=strides, paddings=paddings) -> Out
pir: pd_op.im2sequence

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 3, opt: 5, max: 8}
  width: {min: 3, opt: 6, max: 9}

inputs:
  x: {dtype: float32, shape: [[batch, 2, height, width]]}

attrs:
  kernels: [[1, 1], [2, 3]]
  strides: [[1, 1], [2, 1]]
  paddings: [[0, 0, 0, 0], [1, 0, 2, 3]]

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    teller:
      - {kind: not_supported, reason: "Its result has a LoD, and TensorRT's tensors have none."}
