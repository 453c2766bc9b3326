version: 1
op: nearest_interp
extends: interpolation
pir:
  pd_op.nearest_interp:
    scale_factor: {is: scale or None}
    # [] stands for a size that is fed whole.
    size: {is: "[] if form.out_size else [out_h, out_w] if out_w > 0 or form.size_tensor else None"}

attrs:
  mode: nearest
