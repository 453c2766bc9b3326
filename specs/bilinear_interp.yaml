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

targets:
  paddle-trt:
    skip:
      - {when: form.size == 'literal' and case.mode == 'dynamic', kind: not_implemented, versions: {paddle-trt: "==0.0.0"},
         reason: "Over a dynamic axis it leaves the factor at -1, which TensorRT refuses."}
      - {when: form.scale_factor == 'literal' and rounded and not align_corners, kind: wrong_result,
         reason: "It steps by the ratio of the sizes, not by the factor."}
      - {when: size is not None and 1 in size and not align_corners and align_mode == 0, kind: wrong_result,
         reason: "For a size of 1 it takes the centre, and Paddle the first pixel."}
  onnx:
    skip:
      - {when: size is not None and 1 in size and not align_corners and align_mode == 0, kind: wrong_result,
         reason: "For a size of 1 it takes the centre, and Paddle the first pixel."}
  lite:
    skip:
      - {when: rounded and not align_corners, kind: wrong_result, reason: "It steps by the ratio of the sizes, not by the factor."}
      - {when: fed_factor and is_list(scale_factor), kind: wrong_result, reason: It uses the first of two fed factors for both axes.}
