version: 1
op: prelu
extends: [unary_float, prelu]
call: paddle.nn.functional.prelu

let:
  per_channel: [false, true]
  channels_last: data_format == 'NHWC' and x.rank > 2 and prod(weight.shape) > 1

inputs:
  x:
    shape: [{ranks: [0, 2, 4]}, [2, 3, 3]]
  weight:
    shape: {expr: "[[x.shape[1 if data_format == 'NCHW' else -1]]] if per_channel else [[], [1]]"}

cases:
  - {x: {dtype: float64, shape: [2, 3]}}
  - {x: {dtype: float32, shape: [0, 3]}}
  - {x: {dtype: float32, shape: [3]}, weight: {shape: [1], form: parameter}}

require:
  - x.rank > 1 or not per_channel
  - not any(weight.dynamic)

targets:
  paddle-trt:
    skip:
      - {when: weight.rank == 0, kind: crash, versions: {paddle-trt: "==3.3.1"}, reason: It reads the first axis of a 0-D weight.}
  onnx:
    skip:
      - {when: x.rank < 2 and weight.rank != x.rank, kind: crash, reason: "It aborts on an input of fewer than two axes, unless the weight has as many."}
      - {when: "channels_last and x.shape[1] != x.shape[-1]", kind: crash, reason: "It ignores NHWC, so the slopes do not fit the input."}
      - {when: "channels_last and x.shape[1] == x.shape[-1]", kind: wrong_result, reason: "It ignores NHWC, and lays the slopes along axis 1."}
  lite:
    skip:
      - {when: channels_last, kind: wrong_result, reason: "It ignores NHWC, and lays the slopes along axis 1."}
      - {when: x.dtype == 'float64' and form.weight == 'parameter', kind: crash, reason: It aborts on a float64 parameter.}
      - {when: x.rank < 2, kind: crash, partial: true, reason: "It reads the size of axis 1 out of bounds, and then crashes or hangs."}
      - {when: x.rank == 1, kind: wrong_result, partial: true, reason: "It reads the size of axis 1 out of bounds, and may leave the output unwritten."}
