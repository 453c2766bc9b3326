# yaml-language-server: $schema=schema.json
# Paddle 2.6.2's older TensorRT path. opspec cannot run it: the skip entries come from reading its converters.
version: 1
target: legacy-trt
release: "2.6.2"

teller:
  - id: embedding-needs-dynamic-engine
    kind: not_implemented
    reason: Only a dynamic engine takes it.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [embedding], when: case.mode == 'static'}

  - id: scale-fed-factor
    kind: not_implemented
    reason: The teller declines a scale that is a tensor.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [scale], when: form.scale == 'feed'}

  - id: scale-static-integers
    kind: not_implemented
    reason: A static engine scales only floats.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [scale], when: case.mode == 'static' and integers}

  - id: split-dynamic-axis
    kind: not_implemented
    reason: The teller declines a split along a dynamic axis.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [split], when: "form.axis != 'feed' and x.dynamic[axis]"}

  - id: split-fed-axis
    kind: not_implemented
    reason: The teller declines an axis that is a tensor.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [split], when: form.axis == 'feed'}

  - id: split-static-batch-axis
    kind: not_supported
    reason: A static engine cannot split the batch axis.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [split], when: "case.mode == 'static' and (x.rank < 2 or axis in [0, -x.rank])"}

  - id: split-static-fed-sections
    kind: not_implemented
    reason: A static engine takes no sections that are tensors.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [split], when: case.mode == 'static' and form.num_or_sections != 'literal'}

  - id: static-engine-needs-two-axes
    kind: not_supported
    reason: A static engine needs a batch axis and one more.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [logsigmoid, scale], when: case.mode == 'static' and x.rank < 2}

  - id: unary-layer-takes-no-0d
    kind: not_supported
    reason: Before TensorRT 8.6, a unary layer takes no 0-D tensor.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [logsigmoid], when: x.rank == 0}

  - id: unbind-needs-dynamic-engine
    kind: not_implemented
    reason: Only a dynamic engine takes it.
    source: paddle/fluid/inference/tensorrt/op_teller.cc
    ops:
      - {specs: [unbind], when: case.mode == 'static'}

skip:
  - id: embedding-padding-idx-ignored
    kind: wrong_result
    reason: It ignores padding_idx, and gives that row's weights for zeros.
    source: paddle/fluid/inference/tensorrt/convert/lookup_table_op.cc
    ops:
      - {specs: [embedding], when: padding_idx is not None}

  - id: logsigmoid-underflow
    kind: wrong_result
    reason: It takes the log of a sigmoid that has underflowed, and gives -inf.
    source: paddle/fluid/inference/tensorrt/convert/logsigmoid_op.cc
    ops:
      - {specs: [logsigmoid], when: lowest < -100}

  - id: scale-integers-rounded
    kind: wrong_result
    reason: For integers it rounds the scale and the bias, where Paddle truncates them.
    source: paddle/fluid/inference/tensorrt/convert/scale_op.cc
    ops:
      - {specs: [scale], when: rounding_shows}
