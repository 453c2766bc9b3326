version: 1
op: index_select
extends: [indexed, typed_in_lite]
call: paddle.index_select
pir: pd_op.index_select

let:
  along: "[axis or 0]"

inputs:
  x: {shape: {ranks: [3, 1]}}
  index: {shape: [[picks], [picks, 1], [0]]}

attrs:
  axis: {axis_of: x, optional: true}

targets:
  paddle-trt:
    skip:
      - {when: (axis or 0) < 0, kind: not_implemented, reason: "A negative axis is handed on, and the engine does not build."}
  onnx:
    skip:
      - {when: index.rank == 2, kind: wrong_result, reason: "A column of indices is not made a vector, so the result gains an axis."}
