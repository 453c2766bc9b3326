# yaml-language-server: $schema=schema.json
version: 1
op: linear_interp
extends: also_float64
call: paddle.nn.functional.interpolate
pir:
  pd_op.linear_interp:
    scale_factor: {is: scale or None}
    # [] stands for a size that is fed whole.
    size: {is: "[] if form.out_size else [out_w] if out_w > 0 or form.size_tensor else None"}

dims: {batch: {min: 1, opt: 2, max: 3}, width: {min: 1, opt: 7, max: 13}}

inputs:
  x: {dtype: float32, shape: {is: "[batch, 3, width] if data_format == 'NCW' else [batch, width, 3]"}}

attrs:
  mode: linear
  size: {values: [[14], [5], [1]], optional: true, form: [literal, feed, items]}
  # A factor of 1.1 leaves a short axis as it is.
  scale_factor: {values: [2.0, 1.5, 1.1, 0.5], when: size is None, form: [literal, feed]}
  align_corners: [false, true]
  align_mode: [0, 1]
  data_format: [NCW, NWC]

require:
  # A position on a long axis has few digits left, so only a step that float32 holds exactly has one right result.
  - case.real_size < 32 or scale_factor in [2.0, 0.5] and not align_corners
  - scale_factor is None or width * scale_factor >= 1

skip:
  - when: size == [1] and align_mode == 0 and not align_corners
    kind: reference
    reason: For a size of 1, Paddle 3.2 takes the first element, and not the middle of the axis.
    versions: {paddlepaddle: "<3.3"}

targets:
  tensorrt:
    teller:
      - {when: form.size is None and form.scale_factor != 'literal', kind: not_supported, reason: A shape cannot depend on a fed float.}
