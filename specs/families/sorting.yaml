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
  paddle-trt:
    teller:
      - {when: size > 3840, kind: not_supported, reason: The marker declines an axis longer than 3840.}
  onnx:
    skip:
      - {when: x.rank == 0, kind: not_implemented, reason: "The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses."}
      - {when: x.rank == 0 and descending, kind: crash, reason: It segfaults on a 0-D tensor.}
  lite:
    skip:
      - {when: x.rank == 0, kind: crash, reason: The shape check aborts on a 0-D tensor.}
