# Ops that put an axis in order.
version: 1
extends: [any_tensor, large_integers]

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: [{ranks: [0, 1, 2, 3]}, [0, 3], [2, 40], [3841]]

attrs:
  axis: {expr: "[None] + ([0] if x.rank else []) + ([1, -2] if x.rank > 1 else [])"}
  descending: [false, true]

let:
  size: (x.shape or [1])[-1 if axis is None else axis]

targets:
  tensorrt:
    teller:
      - {when: size > 3840, kind: not_supported, reason: TensorRT's TopK layer gives 3840 elements at the most.}
    skip:
      - when: size > 3840 and x.dynamic[-1 if axis is None else axis]
        kind: not_supported
        reason: TensorRT's TopK layer gives 3840 elements at the most, and a graph does not show a dynamic size.

cases:
  - {x: {dtype: int32, shape: [6000]}, case: {mode: dynamic, dim: "x#0", real_size: 6000}}
