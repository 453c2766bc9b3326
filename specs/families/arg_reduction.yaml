# Ops that give the index of an extreme element.
version: 1
extends: any_tensor

inputs:
  x:
    dtype: [float32, int32, int64]
    # Ties at both ends. The two large integers would be a tie too, in float32.
    edges: [-9, 9, -9, 9, "2**24 * sign if large else None", "(2**24 + 1) * sign if large else None"]

let:
  large: {expr: "[False] if x.dtype == 'float32' else [False, True]"}

attrs:
  axis: {expr: "[None, 0, -1] + ([1] if x.rank > 1 else []) + ([-2] if x.rank > 2 else [])", form: [literal, constant, feed]}
  keepdim: [false, true]
  dtype: {values: [int32], optional: true}

require:
  - x.shape != [0, 3] or axis in [1, -1]

skip:
  - {when: x.rank == 0 and form.axis == 'feed', kind: reference, reason: Paddle aborts on a 0-D tensor with a fed axis.}
  - {when: x.rank == 0 and axis == -1 and dtype == 'int32', kind: reference,
     reason: "For axis -1 of a 0-D tensor Paddle reads a size from before its shape, and refuses int32 if that is large."}

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axis must be known when the engine is built.}
