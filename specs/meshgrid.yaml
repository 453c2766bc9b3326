version: 1
op: meshgrid
extends: movement
call: paddle._C_ops.meshgrid(x)
pir: {pd_op.meshgrid: {x: inputs}}

dims:
  rows: {min: 1, opt: 3, max: 5}
  columns: {min: 1, opt: 4, max: 7}

let:
  element: x[0].dtype
  empty: "[0] in shapes"
  shapes: {expr: "[[[rows], [columns]], [[rows]], [[rows], [1], [columns]], [[], [columns]], [[2], [rows], [3], [2]], [[rows], [0]]]"}
  weighted: {expr: "[False, True][:len(shapes)]"}

inputs:
  x:
    count: {is: len(shapes)}
    dtype: [float32, int32, int64]
    shape: {is: "shapes[item]"}
    form: {is: "'parameter' if weighted and item == 1 else 'feed'"}
