version: 1
op: group_norm
extends: [channel_norm, new_in_paddle_trt]
call: paddle.nn.functional.group_norm
pir:
  pd_op.group_norm: {weight: scale, num_groups: groups}

let: {channels: [6]}

attrs:
  num_groups: [1, 2, 6]
  epsilon: [1.0e-5, 0.5]

targets:
  paddle-trt:
    teller:
      - {when: channels_last, kind: not_implemented, reason: The marker declines a channels-last layout.}
    skip:
      - {when: channels_last, kind: wrong_result, versions: {paddle-trt: "==3.3.1"},
         reason: "Past the marker, it reads a channels-last input as channels-first."}
      - {when: x.rank == 2, kind: not_implemented, versions: {paddle-trt: "==3.3.1"},
         reason: "At rank 2 it names no axis to normalise, which TensorRT refuses."}
      - {when: num_groups == 1 and x.rank > 2, kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: With one group it normalises each channel apart.}
  onnx:
    teller:
      - {when: x.rank != 4, kind: not_implemented, reason: It takes rank 4 only.}
    skip:
      - {when: x.rank == 4, kind: wrong_result, reason: "It cannot read an epsilon stored as a double, and uses uninitialised memory."}
      - {when: x.rank == 4 and channels_last and (weight is not None or bias is not None), kind: not_implemented,
         reason: "It ignores the layout, and ONNX Runtime may refuse the model."}
  lite:
    skip:
      - {when: channels_last, kind: crash, reason: It aborts on a channels-last layout.}
      - {when: x.rank != 4 and not channels_last, kind: crash, partial: true, reason: "It takes every input for rank 4, and reads out of bounds."}
      - {when: x.rank != 4 and not channels_last, kind: wrong_result, partial: true, reason: "It takes every input for rank 4, and leaves output unwritten."}
