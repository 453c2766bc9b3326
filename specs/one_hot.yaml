version: 1
op: one_hot
extends: any_tensor
call: paddle.nn.functional.one_hot
pir: pd_op.one_hot

dims:
  classes: {min: 4, opt: 5, max: 7}

inputs:
  x:
    dtype: [int32, int64]
    shape: [{ranks: [0, 1, 2, 3]}, [0, 3]]
    values: {range: [0, "num_classes - 1"]}
    edges: [0, num_classes - 1]

attrs:
  num_classes: {values: [1, {is: classes}], form: [literal, constant, feed]}

targets:
  paddle-trt:
    skip:
      - {kind: wrong_result, reason: "The result is int32, not float32."}
      - when: form.num_classes == 'feed' and num_classes > 1 and case.mode == 'dynamic'
        kind: not_supported
        reason: TensorRT's OneHot layer takes no number of classes that varies.
  onnx:
    skip:
      - {when: x.rank == 0, kind: not_implemented, reason: ONNX Runtime refuses OneHot of a 0-D tensor.}
  lite:
    skip:
      - {when: x.rank == 0 and form.num_classes != 'literal', kind: crash, reason: It aborts on a 0-D tensor if the number of classes is a tensor.}
