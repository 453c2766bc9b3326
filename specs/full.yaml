version: 1
op: full
extends: creation
call: paddle.full
pir: {pd_op.full: {fill_value: value}}

attrs:
  shape: {form: literal}
  fill_value: [0, -2.7, 3, 16777217]
  dtype: {values: [float32, int32, int64, bool], optional: true}

compare: values

targets:
  paddle-trt:
    skip:
      - {when: 0 in shape, kind: crash, reason: "The converter gives TensorRT data for a constant with no elements, which it refuses."}
  lite:
    skip:
      - when: fill_value == 2**24 + 1 and dtype in ['int32', 'int64']
        kind: wrong_result
        reason: It reads the value as float32, so a large integer loses its last digits.
