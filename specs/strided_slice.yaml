version: 1
op: strided_slice
extends: movement
call: paddle.strided_slice
pir: pd_op.strided_slice

let:
  size: x.shape[axes[0]]
  cut: {expr: "[[0, size, 2], [-2, 99, 1], [-99, -1, 3], [2, 1, 1], [-1, -99, -1], [99, 0, -2], [size - 1, -size - 1, -2], [0, -1, -1], [-99, -99, -1]]"}

inputs:
  x: {shape: [{ranks: [1, 3]}, [3, 0]]}

attrs:
  axes: {expr: "[[0]] + ([[1], [2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[cut[0], 0][:len(axes)]", form: [literal, feed]}
  ends: {is: "[cut[1], 3][:len(axes)]", form: [literal, items]}
  strides: {is: "[cut[2], 2][:len(axes)]", form: [literal, feed]}
