version: 1
op: min
extends: extreme_reduction
call: paddle.min
pir: pd_op.min

targets:
  paddle-trt:
    skip:
      - {when: "x.rank == 0 and axes != [0]", kind: not_implemented, reason: "The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector."}
  onnx:
    skip:
      - {when: "x.rank == 0 and axes != []", kind: not_implemented, reason: "The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses."}
