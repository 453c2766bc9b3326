# Ops that combine the elements along some axes.
version: 1
extends: any_tensor

inputs:
  x:
    dtype: [float32, int32, int64]

attrs:
  axis:
    expr: "[None, [], 0, -1] + ([[0, -1]] if x.rank > 1 else []) + ([2, [-2, 1]] if x.rank > 2 else [])"
  keepdim: [false, true]

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  # The sizes of the other axes.
  kept: "[n for k, n in enumerate(x.shape) if axes and k not in axes and k - x.rank not in axes]"

targets:
  onnx:
    skip:
      - {when: not kept and not keepdim and (x.rank > 0 or form.axis == 'feed'), kind: wrong_result, reason: "A reduction of every axis is reshaped to [1], where Paddle gives a 0-D tensor."}
  lite:
    skip:
      - {when: not kept and not keepdim, kind: wrong_result, reason: "A reduction of every axis has shape [1], where Paddle gives a 0-D tensor."}
      - {when: "x.rank == 0 and axes != []", kind: crash, reason: The shape check aborts on an axis of a 0-D tensor.}
