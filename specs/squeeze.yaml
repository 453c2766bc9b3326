version: 1
op: squeeze
extends: movement
call: paddle.squeeze
pir: pd_op.squeeze

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 2, opt: 5, max: 7}

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"

inputs:
  x: {shape: [[], [1], [batch, 1], [1, 3, 1, width], [batch, 1, width], [1, 0]]}

attrs:
  axis:
    expr: "[0, -1] + ([1, [0, -2]] if x.rank > 2 else [])"
    optional: true
    form: [literal, constant, feed]

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axes must be known when the engine is built.}
      - when: form.axis != 'feed' and x.rank > 0 and any([x.dynamic[k] for k in axes or range(x.rank)])
        kind: not_supported
        reason: The result's rank depends on the size of a dynamic axis.
