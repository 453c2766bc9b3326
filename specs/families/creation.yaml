# Ops with no input, only a shape.
version: 1
extends: [filled, catalogue]

attrs:
  shape: {expr: "[[], [1], [rows], [rows, 3], [2, 1, rows], [0, 3]]", form: [literal, constant, feed, items], dtype: [int32, int64]}

targets:
  lite:
    skip:
      - {when: "shape == []", kind: crash, reason: "It takes an empty shape for a missing one, and aborts."}
      - {when: form.shape == 'items' and len(shape) > 1, kind: crash, reason: It aborts on the 0-D `full` that Paddle writes for each fixed size.}
