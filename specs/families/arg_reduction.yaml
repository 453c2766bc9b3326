# Ops that give the index of an extreme element: of several, the first.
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
  paddle-trt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, partial: true, reason: "The marker declines a fed axis, for which the source of January 2025 takes the last."}
      - {when: x.dtype != 'float32', kind: not_supported, partial: true, reason: "The marker admits only floats, though the converter takes integers too."}
      - {when: "axis in [None, 0]", kind: not_supported, partial: true, reason: "The marker declines no axis and axis 0, though the converter takes the latter."}
    skip:
      - {when: x.rank < 2, kind: not_implemented, reason: "The TopK layer needs two axes, and the converter adds none."}
      - {when: "axis is None and prod(x.shape[1:]) > 1", kind: wrong_result, reason: "With no axis, which the marker keeps out, the converter searches axis 0."}
      - {when: form.axis == 'feed', kind: crash, versions: {paddle-trt: "==3.3.1"}, reason: "A fed axis, which the marker keeps out, is read as a constant."}
      - when: form.axis == 'feed' and axis % max(x.rank, 1) < x.rank - 1
        kind: wrong_result
        versions: {paddle-trt: "==0.0.0"}
        reason: For a fed axis, which the marker keeps out, the converter searches the last.
  onnx:
    skip:
      - {when: form.axis == 'feed', kind: not_implemented, reason: "For a fed axis it writes uninitialised memory into the model, which ONNX Runtime refuses."}
      - {when: x.rank == 0 and axis is not None, kind: not_implemented, reason: "The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses."}
  lite:
    skip:
      - {when: "form.axis in ['constant', 'feed']", kind: crash, reason: The model parser aborts on an axis that is a tensor.}
      - {when: x.rank == 0 and axis == -1 and form.axis == 'constant', kind: not_implemented, reason: Paddle cannot run the legacy program that Lite needs.}
