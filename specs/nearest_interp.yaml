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

targets:
  paddle-trt:
    teller:
      - {when: "form.size == 'feed' or size == []", kind: not_implemented, reason: The marker declines a size fed whole.}
    skip:
      - {when: "'feed' in (form.size, form.scale_factor)", kind: wrong_result, reason: "Past the marker, it ignores a fed size or factor."}
      - {when: form.size == 'literal' and case.mode == 'dynamic', kind: not_implemented,
         reason: "It divides the size by a dynamic axis's -1, and TensorRT refuses the negative factor."}
      - {when: form.scale_factor == 'literal' and rounded, kind: wrong_result, partial: true,
         reason: "It steps by the ratio of the sizes, not by the factor; the two may pick the same pixels."}
