version: 1
op: abs
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.abs
pir: pd_op.abs

targets:
  paddle-trt:
    skip:
      - {when: x.dtype == 'int32' and large, kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: "It takes integers through float32, which loses digits."}
