# A 2-D convolution, plain or transposed.
version: 1
extends: [image, weighted]

targets:
  paddle-trt:
    skip:
      - {when: data_format == 'NHWC', kind: not_implemented,
         reason: "It takes axis 1 of a channels-last image for the channels, and fails where that does not fit the filter."}
      - {when: form.weight == 'feed', kind: crash, versions: {paddle-trt: "==0.0.0"}, reason: It passes a fed filter where TensorRT wants weights.}
  lite:
    skip:
      - {when: data_format == 'NHWC', kind: crash, reason: "It aborts where a channels-last image, read as channels-first, does not fit the filter."}
  tensorrt:
    teller:
      - {when: any(weight.dynamic), kind: not_supported, reason: The filter's shape must be known when the engine is built.}
