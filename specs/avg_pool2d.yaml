version: 1
op: avg_pool2d
extends: sliding_pool
call: paddle.nn.functional.avg_pool2d

attrs:
  exclusive: [true, false]

targets:
  paddle-trt:
    skip:
      - {when: overhangs, kind: wrong_result, partial: true,
         reason: "Past the marker, it counts the zeros that it adds to a small input (January 2025's misread padding may add none)."}
      - {when: vacant and exclusive, kind: not_supported, reason: TensorRT refuses to average a window that holds nothing of the input.}
