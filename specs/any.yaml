version: 1
op: any
extends: logical_reduction
call: paddle.any
pir: pd_op.any

targets:
  onnx:
    skip:
      - {when: "x.rank == 0 and axes != [] and keepdim", kind: wrong_result, reason: "A 0-D tensor with an axis and keepdim comes out with shape [1]."}
      - {when: 0 in x.shape and 0 not in kept, kind: wrong_result, reason: "The maximum of no elements is cast to bool, which gives true."}
  lite:
    skip:
      - {when: 0 in x.shape and not kept, kind: not_implemented, reason: The legacy program that Lite needs gives true for no elements.}
