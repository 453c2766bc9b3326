version: 1
op: logsumexp
extends: [reduction, not_in_paddle_trt, not_in_lite]
call: paddle.logsumexp
pir: pd_op.logsumexp

inputs:
  x: {dtype: float32, values: {range: [centre - 2, centre + 2]}}

let:
  centre: [0, -120, 120]

targets:
  onnx:
    skip:
      - {when: x.rank == 0 and not axes, kind: crash, reason: Listing the axes of a 0-D tensor fails an assertion.}
      - {when: "x.rank == 0 and axes != []", kind: not_implemented, reason: "The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses."}
