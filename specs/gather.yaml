version: 1
op: gather
extends: [indexed, new_in_paddle_trt]
call: paddle.gather
pir: pd_op.gather

let:
  along: "[axis or 0]"

inputs:
  x: {shape: {ranks: [3, 1]}}
  index: {shape: [[picks], [], [picks, 1], [0]]}

attrs:
  axis: {axis_of: x, optional: true, form: [literal, constant, feed]}

skip:
  - {when: "index.shape == [0] and (axis or 0) % x.rank != 0", kind: reference, reason: "With no indices, static Paddle 3.3.1 empties axis 0, whatever the axis."}

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axis must be known when the engine is built.}
  paddle-trt:
    skip:
      - {when: form.axis == 'feed', kind: crash, versions: {paddle-trt: "==3.3.1"}, reason: "The converter takes the axis for a constant, and raises TypeError."}
      - {when: form.axis != 'feed' and (axis or 0) < 0, kind: not_implemented, versions: {paddle-trt: "==3.3.1"},
         reason: "A negative axis is handed on, and the engine does not build."}
      - {when: "index.rank == 0 and prod(x.shape[axis or 0:][1:]) > 1", kind: wrong_result, versions: {paddle-trt: "==3.3.1"},
         reason: "A 0-D index is made a vector, so its axis stays in the result."}
  onnx:
    teller:
      - {when: form.axis == 'feed', kind: not_implemented, reason: The axis must be a constant.}
    skip:
      - {when: index.rank == 2 and (axis or 0) <= 0, kind: wrong_result,
         reason: "A column of indices is made a vector only for a positive axis, so the result gains an axis."}
  lite:
    skip:
      - {when: "element in ['bool', 'float64']", kind: crash, reason: The kernel aborts on booleans and on float64.}
      - {when: index.rank == 0, kind: wrong_result, reason: The axis of a 0-D index stays in the result.}
      - {when: (axis or 0) < 0, kind: wrong_result, partial: true, reason: "A negative axis is not counted from the end, and the shape is read out of bounds."}
      - {when: (axis or 0) < 0, kind: crash, partial: true, reason: "A negative axis is not counted from the end, and a check on the indices may fail."}
