version: 1
op: all
extends: logical_reduction
call: paddle.all
pir: pd_op.all

targets:
  onnx:
    skip:
      - {when: "x.rank == 0 and axes != []", kind: not_implemented, reason: "The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses."}
