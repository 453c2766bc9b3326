version: 1
op: max
extends: extreme_reduction
call: paddle.max
pir: pd_op.max

targets:
  onnx:
    skip:
      - {when: "x.rank == 0 and axes != [] and keepdim", kind: wrong_result, reason: "A 0-D tensor with an axis and keepdim comes out with shape [1]."}
