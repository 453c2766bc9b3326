version: 1
op: roll
extends: typed_in_lite
call: paddle.roll
pir: pd_op.roll

dims:
  batch: {min: 3, opt: 3, max: 4}
  width: {min: 3, opt: 5, max: 7}

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  size: x.shape[axes[0]] if axes else prod(x.shape)
  shift: {expr: "[1, -2, size, 101, -103]"}
  step: shifts[0] if is_list(shifts) else shifts
  moves: size > 1 and not empty and step % size != 0

inputs:
  x: {shape: [[width], [batch, 3, width], [], [0, 3]]}

attrs:
  axis: {expr: "([0, -1] if x.rank else []) + [None] + ([[2, 0], [1, 1]] if x.rank > 2 else [])"}
  shifts: {is: "[shift, 1] if is_list(axis) else shift", form: [literal, constant, feed]}

targets:
  paddle-trt:
    skip:
      - {when: not axes, kind: crash, reason: With no axis the converter raises UnboundLocalError.}
      - {when: "any([k < 0 for k in axes])", kind: crash, reason: A negative axis fails an assertion.}
  onnx:
    skip:
      - {when: form.shifts == 'constant' and not is_list(shifts), kind: crash, reason: A shift made by `full` ends paddle2onnx with SIGSEGV.}
      - {when: form.shifts == 'feed' and len(axes) > 0, kind: not_implemented, reason: "With fed shifts it writes no node, and the model lacks its output."}
      - {when: form.shifts == 'feed' and not axes and moves and sum(x.dynamic) < 2, kind: wrong_result, reason: "With no axis, a fed shift is ignored."}
      - {when: form.shifts != 'feed' and moves and abs(step) > size, kind: wrong_result,
         reason: "A shift longer than the axis is not wrapped round, and moves nothing."}
      - {when: not axes and sum(x.dynamic) > 1, kind: not_implemented, reason: "With no axis it reshapes to the declared shape, which may hold only one -1."}
  lite:
    skip:
      - {when: "element in ['int32', 'int64']", kind: wrong_result, reason: "It gives float32 for integers."}
      - {when: not axes and size > 1 and (moves or step % x.rank != 0), kind: wrong_result,
         reason: "With no axis it rolls only the first elements, as many as the rank."}
      - {when: not axes and empty and step % x.rank != 0 and element != 'bool', kind: crash,
         reason: "With no axis it rolls as many elements as the rank, even of an empty tensor."}
