# Ops that put an axis in order.
version: 1
extends: large_integers

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: [{ranks: [0, 1, 2, 3]}, [0, 3], [2, 40], [3841]]

attrs:
  axis: {expr: "[None] + ([0] if x.rank else []) + ([1, -2] if x.rank > 1 else [])"}
  descending: [false, true]

targets:
  tensorrt:
    teller:
      - when: x.rank > 0 and x.shape[-1 if axis is None else axis] > 3840
        kind: not_supported
        reason: TensorRT's TopK layer gives 3840 elements at the most.
