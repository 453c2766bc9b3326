version: 1
extends: catalogue

let:
  fixed: not any(x.dynamic[2:])
  grows: any([count > size for size, count in zip(plane, output_size)])
  ragged: not grows and any([size % count > 1 for size, count in zip(plane, output_size)])

attrs:
  output_size: {values: [[1, 1], [1, 2], [2, 1], [7, 2], [2, 3], [4, 5], [9, 11]]}

targets:
  onnx:
    teller:
      - {when: "not fixed and output_size != [1, 1]", kind: not_implemented, reason: "It needs a static height and width, unless it pools them whole."}
    skip:
      - {when: fixed and grows, kind: not_implemented, reason: It writes a stride of 0 where the output is larger than the input.}
      - {when: fixed and ragged, kind: wrong_result, partial: true,
         reason: "It gives all windows one size and stride, though Paddle's differ; a largest element may lie in both."}
