# x where it is positive, and elsewhere x times a slope from `weight`.
version: 1
extends: new_in_paddle_trt
pir:
  pd_op.prelu: {weight: alpha}

inputs:
  weight:
    dtype: {same_as: x}
    form: [parameter, feed]

attrs:
  data_format: [NCHW, NHWC]

targets:
  paddle-trt:
    skip:
      - {when: form.weight == 'feed', kind: crash, versions: {paddle-trt: "==3.3.1"}, reason: "It takes the slopes for a weight, and raises on a tensor."}
