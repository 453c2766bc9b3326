version: 1
op: bitwise_not
extends: bitwise
call: paddle.bitwise_not
pir: pd_op.bitwise_not

cases:
  - {x: {dtype: uint8, shape: [2, 3]}}
  - {x: {dtype: int8, shape: [2, 3]}}

targets:
  paddle-trt:
    teller:
      - {when: "'int8' in x.dtype", kind: not_supported, reason: The marker declines 8-bit integers.}
    skip:
      - {when: x.dtype == 'int64', kind: wrong_result, reason: The driver carries int64 as int32.}
