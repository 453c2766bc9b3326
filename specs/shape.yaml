version: 1
op: shape
extends: any_tensor
call: paddle.shape(x)
pir: {pd_op.shape64: {x: input}}

targets:
  paddle-trt:
    skip:
      - {when: x.rank == 0, kind: wrong_result, reason: "The driver makes a 0-D input a vector, so its shape is [1]."}
  lite:
    skip:
      - {kind: not_implemented, reason: "The legacy program that Lite needs gives int32, not int64."}
