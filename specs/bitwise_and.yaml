version: 1
op: bitwise_and
extends: [binary_bitwise, only_bool_in_paddle_trt]
call: paddle.bitwise_and
pir: pd_op.bitwise_and

targets:
  lite:
    skip:
      - {when: x.rank == y.rank == 0, kind: crash, reason: It dies on two 0-D tensors.}
      - {when: 0 in x.shape, kind: crash, reason: It dies on a tensor with no elements.}
