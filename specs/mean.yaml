version: 1
op: mean
extends: arithmetic_reduction
call: paddle.mean
pir: pd_op.mean

inputs:
  x: {dtype: [float32, int32, int64, bool], shape: [{ranks: [0, 1, 4]}, [0, 3]]}

# Paddle averages integers in float32, so a large one has no exact mean.
let: {large: {expr: "[False]"}}

skip:
  - {when: "x.dtype != 'float32' and x.shape == [0, 3] and axis != -1", kind: reference, reason: "The mean of no integers is NaN cast to an integer, which is undefined."}

targets:
  paddle-trt:
    teller:
      - {when: x.dtype == 'bool', kind: not_supported, reason: The marker admits only floats and integers.}
    skip:
      - {when: "x.rank == 0 and axes != [0]", kind: not_implemented, reason: "The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector."}
      - {when: form.axis == 'feed', kind: not_implemented, versions: {paddle-trt: "==0.0.0"}, reason: "The axis is an attribute there, so it cannot be fed."}
      - {when: not axes, kind: not_implemented, versions: {paddle-trt: "==0.0.0"}, reason: "An empty list of axes is passed on as none, not as all of them."}
      - {when: any(k < 0 for k in axes), kind: crash, versions: {paddle-trt: "==0.0.0"}, reason: A negative axis is used as a bit shift.}
  onnx:
    skip:
      - {when: x.dtype == 'bool', kind: not_implemented, reason: "It writes ReduceMean of bool, which ONNX does not allow."}
      - {when: x.rank == 0 and not keepdim and not axes, kind: wrong_result, reason: "The mean of a 0-D tensor is reshaped to [1]."}
      - {when: form.axis == 'feed' and not keepdim and len(kept) > 1, kind: wrong_result, reason: With a fed axis the result is flattened.}
      - {when: 0 in x.shape and 0 not in kept, kind: wrong_result, reason: "The mean of no elements is 0 in ONNX Runtime, and NaN in Paddle."}
  lite:
    teller:
      - {when: x.dtype == 'bool', kind: not_implemented, reason: It has no kernel for bool.}
    skip:
      - {when: "x.dtype in ['int32', 'int64']", kind: wrong_result, reason: "It gives float32 for integers."}
