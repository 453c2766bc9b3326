version: 1
op: nearest_interp
extends: interpolation
pir:
  pd_op.nearest_interp: {scale_factor: scale_tensor}

attrs:
  mode: nearest
