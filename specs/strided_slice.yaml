version: 1
op: strided_slice
extends: sliced
call: paddle.strided_slice
pir: pd_op.strided_slice

let:
  cut: {expr: "[[0, size, 2], [-2, 99, 1], [-99, -1, 3], [2, 1, 1], [-1, -99, -1], [99, 0, -2], [size - 1, -size - 1, -2], [0, -1, -1], [-99, -99, -1]]"}
  first: starts[0] + size if starts[0] < 0 else starts[0]
  last: ends[0] + size if ends[0] < 0 else ends[0]
  fed: "[form.starts, form.ends, form.strides] != ['literal'] * 3"

attrs:
  axes: {expr: "[[0]] + ([[1], [2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[cut[0], 0][:len(axes)]", form: [literal, feed]}
  ends: {is: "[cut[1], 3][:len(axes)]", form: [literal, items]}
  strides: {is: "[cut[2], 2][:len(axes)]", form: [literal, feed]}
