# What is true of pd_op.pool2d, whichever function makes it.
version: 1
extends: image

let:
  channels: [3]

targets:
  paddle-trt:
    teller:
      - {when: data_format == 'NHWC', kind: not_implemented, reason: The marker declines a channels-last layout.}
    skip:
      - {when: data_format == 'NHWC', kind: wrong_result, reason: "Past the marker, it reads a channels-last image as channels-first."}
