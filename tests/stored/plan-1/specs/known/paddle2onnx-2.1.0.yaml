version: 1
target: onnx
release: "2.1.0"

teller:
  - id: no-float64
    kind: not_implemented
    reason: It takes no float64.
    ops:
      - {families: [unary], when: x.dtype == 'float64'}

skip:
  - id: scale-0d-gains-axis
    kind: wrong_shape
    reason: A 0-D tensor comes out with shape [1].
    source: "paddle2onnx/mapper/tensor/scale.cc: ScaleMapper"
    ops:
      - {specs: [scale], when: x.rank == 0}

  - id: scale-integers-through-float32
    kind: crash
    reason: It scales integers in float32.
    link: https://example.org/fault
    partial: false
    ops:
      - {specs: [scale], when: x.dtype == 'int32' and scale % 1, kind: wrong_result, reason: It keeps the fraction.}
