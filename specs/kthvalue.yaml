version: 1
op: kthvalue
extends: large_integers
call: paddle.kthvalue
pir: pd_op.kthvalue

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {ranks: [0, 1, 2, 3]}
    # Ties, and the integer of large_integers.
    edges: [-1, -1, 1, 1, "None if not large else 2**24 + 1 if x.dtype == 'int32' else 2**40 + 1"]

attrs:
  axis: {axis_of: x, optional: true}
  k: {expr: "[1, 2, size]"}
  keepdim: [false, true]

let:
  size: (x.shape or [1])[-1 if axis is None else axis]

require:
  - 0 < k <= size

compare: {indices_of: x, axis: axis}

cases:
  - {x: {dtype: float32, shape: [3841]}, k: 3841}

targets:
  tensorrt:
    teller:
      - {when: k > 3840, kind: not_supported, reason: TensorRT's TopK layer gives 3840 elements at the most.}
