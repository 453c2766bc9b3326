# Ops with no input, only a shape.
version: 1
extends: filled

attrs:
  shape: {expr: "[[], [1], [rows], [rows, 3], [2, 1, rows], [0, 3]]", form: [literal, constant, feed, items], dtype: [int32, int64]}
