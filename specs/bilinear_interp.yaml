version: 1
op: bilinear_interp
extends: interpolation
pir:
  pd_op.bilinear_interp:
    scale_factor: {is: scale or None}
    # [] stands for a size that is fed whole.
    size: {is: "[] if form.out_size else [out_h, out_w] if out_w > 0 or form.size_tensor else None"}

attrs:
  mode: bilinear
  align_corners: [false, true]
  align_mode: [0, 1]

require:
  # A position on a long axis has few digits left, so only a step that float32 holds exactly has one right result.
  - case.real_size < 32 or scale_factor in [2.0, 0.5] and not align_corners
