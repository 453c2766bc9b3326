version: 1
extends: [image, float32_in_onnx]
call: paddle.nn.functional.interpolate

let:
  channels: [3]
  fed_factor: form.size is None and form.scale_factor != 'literal'
  # Whether a factor gives a size that has to be rounded down.
  rounded: scale_factor is not None and any([n * f % 1 for n, f in zip(plane, scale_factor if is_list(scale_factor) else [scale_factor] * 2)])

attrs:
  size: {values: [[14, 16], [5, 11], [1, 2]], optional: true, form: [literal, feed, items]}
  scale_factor: {values: [2.0, 1.5, 0.5, [1.25, 3.0]], when: size is None, form: [literal, feed]}

targets:
  tensorrt:
    teller:
      - {when: fed_factor, kind: not_supported, reason: A shape cannot depend on a fed float.}
  paddle-trt:
    teller:
      - {when: fed_factor, kind: not_implemented, reason: The marker declines a fed factor.}
  onnx:
    skip:
      - {when: form.scale_factor == 'literal', kind: crash, reason: It cannot read a factor stored as a double.}
      - {when: fed_factor and not is_list(scale_factor), kind: crash,
         reason: "It does not repeat a single fed factor for each axis, and the model fails as it runs."}
