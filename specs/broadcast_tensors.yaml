version: 1
op: broadcast_tensors
extends: movement
call: paddle._C_ops.broadcast_tensors(x)
pir: {pd_op.broadcast_tensors: {x: input}}

dims:
  rows: {min: 1, opt: 3, max: 5}
  columns: {min: 1, opt: 4, max: 7}

let:
  element: x[0].dtype
  empty: any([0 in shape for shape in shapes])
  shapes:
    expr: >-
      [[[rows, 1], [1, columns]], [[rows, columns], [rows, columns]], [[rows]], [[], [rows, 2]], [[], []],
      [[columns], [2, 1, 1], [rows, 1]], [[1, 3], [0, 1]]]
  weighted: {expr: "[False, True][:len(shapes)]"}

inputs:
  x:
    count: {is: len(shapes)}
    shape: {is: "shapes[item]"}
    form: {is: "'parameter' if weighted and item == 1 else 'feed'"}

require:
  - all([broadcasts(x[0].shape, one.shape) for one in x])
