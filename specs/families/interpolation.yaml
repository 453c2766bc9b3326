version: 1
extends: image
call: paddle.nn.functional.interpolate

let: {channels: [3]}

attrs:
  size: {values: [[14, 16], [5, 11], [1, 3]], optional: true, form: [literal, feed, items]}
  scale_factor: {values: [2.0, 1.5, 0.5, [1.25, 3.0]], when: size is None, form: [literal, feed]}

targets:
  tensorrt:
    teller:
      - {when: form.scale_factor == 'feed', kind: not_supported, reason: A shape cannot depend on a fed float.}
