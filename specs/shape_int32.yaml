version: 1
op: shape_int32
extends: any_tensor
call: paddle._C_ops.shape(x)
pir: {pd_op.shape: {x: input}}

targets:
  paddle-trt:
    skip:
      - {when: x.rank == 0, kind: wrong_result, reason: "The driver makes a 0-D input a vector, so its shape is [1]."}
  lite:
    skip:
      - {kind: not_implemented, reason: Paddle cannot write this call as the legacy program that Lite needs.}
