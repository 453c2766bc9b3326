version: 1
op: sort
extends: sorting
call: paddle.sort
pir: pd_op.argsort

attrs:
  stable: [false, true]

targets:
  paddle-trt:
    skip:
      - {when: x.dtype == 'int32' and large, kind: wrong_result, reason: "Integers go through float32, and lose their last digits."}
