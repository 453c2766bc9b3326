version: 1
op: avg_pool2d
extends: sliding_pool
call: paddle.nn.functional.avg_pool2d

attrs:
  exclusive: [true, false]

cases:
  - {x: {dtype: float64}}
  - {data_format: NCHW, kernel_size: [2, 2], stride: [1, 1], padding: SAME, exclusive: false}

targets:
  onnx:
    skip:
      - {when: "not exclusive and (padding == 'SAME' or sides[0] != sides[1])", kind: wrong_result, partial: true,
         reason: "It counts the padding after an axis, where Paddle counts as much as lies before it; no window may reach it."}
  paddle-trt:
    skip:
      - {when: not exclusive and padding == 'SAME', kind: wrong_result, partial: true,
         reason: "It counts the padding after an axis, where Paddle counts as much as lies before it; no window may reach it."}
      - {when: overhangs, kind: wrong_result, partial: true,
         reason: "Past the marker, it counts the zeros that it adds to a small input (January 2025's misread padding may add none)."}
      - {when: vacant and exclusive, kind: not_supported, reason: TensorRT refuses to average a window that holds nothing of the input.}
