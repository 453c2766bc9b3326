version: 1
extends: image
call: paddle.nn.functional.interpolate

let:
  channels: [{is: "max(3, real_channels)"}]
  fed_factor: form.size is None and form.scale_factor != 'literal'
  # Whether a factor gives a size that has to be rounded down.
  rounded: scale_factor is not None and any([n * f % 1 for n, f in zip(plane, scale_factor if is_list(scale_factor) else [scale_factor] * 2)])

attrs:
  size: {values: [[14, 16], [5, 11], [1, 2]], optional: true, form: [literal, feed, items]}
  scale_factor: {values: [2.0, 1.5, 0.5, [1.25, 3.0]], when: size is None, form: [literal, feed]}

cases:
  - {size: [3, 1], data_format: NCHW, case: {mode: static}}

targets:
  tensorrt:
    teller:
      - {when: fed_factor, kind: not_supported, reason: A shape cannot depend on a fed float.}
