version: 1
op: full_like
extends: [any_tensor, makes_float64]
call: paddle.full_like
pir: {pd_op.full_like: {fill_value: value}}

attrs:
  fill_value: {values: [0, 1, -2.7, {is: sum(x.shape) + 2}], form: [literal, feed]}
  dtype: {values: [float32, int32, int64, bool], optional: true}

let:
  result: dtype or x.dtype

require:
  - result != 'bool' or fill_value in [0, 1]

targets:
  paddle-trt:
    skip:
      - when: result == 'int32' or result == 'float32' != x.dtype or result == 'int64' and x.dtype in ['float32', 'bool']
        kind: wrong_result
        versions: {paddle-trt: "==3.3.1"}
        reason: The converter's table of dtypes does not follow Paddle's numbers for them.
      - {when: result == 'bool', kind: wrong_result, versions: {paddle-trt: "==0.0.0"}, reason: The converter gives int32 for bool.}
      - when: form.fill_value == 'feed' and is_int(fill_value) == (result == 'float32')
        kind: not_implemented
        versions: {paddle-trt: "==0.0.0"}
        reason: A fed value is used before it is cast to the result's dtype.
  onnx:
    skip:
      - {when: x.rank == 0, kind: wrong_result, reason: "A 0-D result has shape [1]."}
  lite:
    teller:
      - {when: dtype == 'float64', kind: not_implemented, reason: It has no float64.}
    skip:
      - {when: form.fill_value == 'feed', kind: crash, reason: The model parser aborts on a value that is a tensor.}
