version: 1
op: bilinear_interp
extends: interpolation
pir:
  pd_op.bilinear_interp: {scale_factor: scale_tensor}

attrs:
  mode: bilinear
  align_corners: [false, true]
  align_mode: [0, 1]
