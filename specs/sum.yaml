version: 1
op: sum
extends: arithmetic_reduction
call: paddle.sum
pir: {pd_op.sum: {dtype: {is: None if dtype == 'undefined' else dtype}}}

inputs:
  x: {dtype: [float32, int32, int64, bool], shape: [{ranks: [0, 1, 4]}, [0, 3]]}

attrs:
  dtype: {values: [float32, int32, int64], optional: true}

skip:
  - {when: "0 in x.shape and dtype not in [None, x.dtype]", kind: reference, reason: Paddle ignores dtype for an empty tensor.}

targets:
  paddle-trt:
    teller:
      - {when: x.dtype == 'bool', kind: not_supported, reason: The marker admits only floats and integers.}
    skip:
      - {when: "x.rank == 0 and axes != [0]", kind: not_implemented, reason: "The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector."}
      - {when: form.axis == 'constant' and is_int(axis), kind: crash, versions: {paddle-trt: "==0.0.0"}, reason: The converter takes the value of a `full` op for a list.}
      - {when: dtype is not None and (dtype == 'float32') != (x.dtype == 'float32'), kind: wrong_result, reason: The converter ignores dtype.}
  onnx:
    skip:
      - {when: form.axis == 'feed' and prod(kept) != 1, kind: wrong_result, reason: "A fed axis is ignored, and every axis is reduced."}
      - {when: x.rank == 0, kind: crash, reason: Listing the axes of a 0-D tensor fails an assertion.}
      - when: x.dtype == 'float32' and dtype in ['int32', 'int64'] and prod(x.shape) > prod(kept)
        kind: wrong_result
        reason: It casts the sum to dtype, where Paddle casts each term.
  lite:
    teller:
      - {when: x.dtype == 'bool', kind: not_implemented, reason: It has no kernel for bool.}
    skip:
      - {when: x.rank > 0 and not axes, kind: crash, reason: The kernel segfaults on an empty list of axes.}
      - {when: x.dtype != (dtype or ('float32' if x.dtype == 'float32' else 'int64')), kind: wrong_result, reason: The result keeps the input's dtype.}
