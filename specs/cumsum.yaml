version: 1
op: cumsum
extends: [any_tensor, large_integers]
call: paddle.cumsum
pir: {pd_op.cumsum: {axis: {is: None if flatten else axis}}}

inputs:
  x:
    dtype: [float32, int32, int64]

attrs:
  axis: {expr: "[None, 0, -1] + ([1, -2] if x.rank > 1 else [])", form: [literal, constant, feed]}
  dtype: {values: [float32, int32], optional: true}

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axis must be known when the engine is built.}
  paddle-trt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The marker admits only a constant axis.}
    skip:
      - {when: axis is None and x.rank > 1, kind: wrong_result, reason: "The converter ignores `flatten`, and sums along the last axis."}
  onnx:
    skip:
      - {when: form.axis == 'feed' and x.rank > 0 and 0 not in x.shape, kind: crash, reason: For a fed axis it writes uninitialised memory into the model.}
  lite:
    skip:
      - {when: "form.axis in ['constant', 'feed']", kind: crash, reason: The model parser aborts on an axis that is a tensor.}
      - {when: x.rank == 0, kind: crash, reason: The shape check aborts on a 0-D tensor.}
      - {when: "0 in x.shape and axis in [None, 0, -2]", kind: crash, reason: The kernel segfaults on an axis of size 0.}
      - {when: x.dtype == 'int32' and dtype is None, kind: not_implemented, reason: "The legacy program that Lite needs gives int32, not int64."}
