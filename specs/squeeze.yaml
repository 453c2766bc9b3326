version: 1
op: squeeze
extends: movement
call: paddle.squeeze
in_place: paddle._C_ops.squeeze_(x, axis)
pir: pd_op.squeeze

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 2, opt: 5, max: 7}

let:
  axes: "[] if axis is None else axis if is_list(axis) else [axis]"
  named: "[k for k in range(x.rank) if not axes or k in axes or k - x.rank in axes]"
  longer: "len(axes) > 0 and any([x.shape[k] != 1 for k in named])"

inputs:
  x: {shape: [[1, 3, 1, width], [batch, 1, width], [batch, 1], [1], [], [1, 0]]}

attrs:
  axis:
    expr: "[0, -1] + ([1, [0, -2]] if x.rank > 2 else [])"
    optional: true
    form: [literal, constant, feed]

targets:
  tensorrt:
    teller:
      - {when: form.axis == 'feed', kind: not_supported, reason: The axes must be known when the engine is built.}
      - {when: "form.axis != 'feed' and any([x.dynamic[k] for k in named])", kind: not_supported, reason: The result's rank depends on the size of a dynamic axis.}

require:
  - not case.in_place or is_list(axis) and form.axis == 'literal'
