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
