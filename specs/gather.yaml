version: 1
op: gather
extends: indexed
call: paddle.gather
pir: pd_op.gather

let:
  along: "[axis or 0]"

inputs:
  x: {shape: {ranks: [3, 1]}}
  index: {shape: [[picks], [], [picks, 1], [0]]}

attrs:
  axis: {axis_of: x, optional: true, form: [literal, constant, feed]}

skip:
  - {when: "index.shape == [0] and (axis or 0) % x.rank != 0", kind: reference, reason: "With no indices, static Paddle 3.3.1 empties axis 0, whatever the axis."}

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axis must be known when the engine is built.}
