version: 1
op: bitwise_not
extends: bitwise
call: paddle.bitwise_not
pir: pd_op.bitwise_not

cases:
  - {x: {dtype: uint8, shape: [2, 3]}}
  - {x: {dtype: int8, shape: [2, 3]}}
