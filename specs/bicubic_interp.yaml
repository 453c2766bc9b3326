# yaml-language-server: $schema=schema.json
version: 1
op: bicubic_interp
extends: also_float64
call: paddle.nn.functional.interpolate
pir:
  pd_op.bicubic_interp:
    scale_factor: {is: scale or None}
    # [] stands for a size that is fed whole.
    size: {is: "[] if form.out_size else [out_h, out_w] if out_w > 0 or form.size_tensor else None"}

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 2, opt: 7, max: 10}, width: {min: 2, opt: 8, max: 13}}

inputs:
  x: {dtype: float32, shape: {is: "[batch, 3, height, width] if data_format == 'NCHW' else [batch, height, width, 3]"}}

attrs:
  mode: bicubic
  size: {values: [[14, 16], [5, 11], [1, 2]], optional: true, form: [literal, feed, items]}
  # A factor of 1.1 leaves a small image as it is.
  scale_factor: {values: [2.0, 1.1, 0.5, [1.25, 3.0]], when: size is None, form: [literal, feed]}
  align_corners: [false, true]
  data_format: [NCHW, NHWC]

require:
  # A position on a long axis has few digits left, so only a step that float32 holds exactly has one right result.
  # The same holds where pixels are far apart in value: there Paddle itself is 60 times the tolerance from the exact result.
  - case.real_size < 32 and case.data != 'large' or scale_factor in [2.0, 0.5] and not align_corners

targets:
  tensorrt:
    teller:
      - {when: form.size is None and form.scale_factor != 'literal', kind: not_supported, reason: A shape cannot depend on a fed float.}
