version: 1
op: tile
extends: movement
call: paddle.tile
pir: pd_op.tile

inputs:
  x: {shape: [{ranks: [1, 0, 3]}, [0, 3]]}

attrs:
  repeat_times:
    expr: "[[max(x.shape + [2])], [], [1], [2, 3], [2, 1, 1, 2], [0, 2]]"
    form: [literal, constant, feed, items]
    dtype: [int32, int64]

require:
  - repeat_times != [] or form.repeat_times == 'literal'

targets:
  paddle-trt:
    skip:
      - {when: "repeat_times == []", kind: crash, reason: "For no repeats the converter makes an empty constant, which TensorRT refuses."}
  onnx:
    skip:
      - {when: "len(repeat_times) > max(x.rank, 1)", kind: crash, reason: The input is not raised to the rank of the repeats.}
      - {when: "x.rank == 0 and len(repeat_times) != 1 and form.repeat_times in ['literal', 'constant']", kind: not_implemented,
         reason: "A 0-D input is raised to rank 1 whatever the repeats, and the model is invalid."}
  lite:
    skip:
      - {when: element == 'float64', kind: wrong_result, reason: Paddle-Lite reads float64 as another dtype.}
      - {when: x.rank == 0, kind: crash, reason: It aborts on a 0-D tensor.}
      - {when: empty, kind: crash, reason: It divides by the size of an empty axis.}
      - {when: 0 in repeat_times and form.repeat_times == 'literal', kind: not_implemented, reason: A legacy program cannot hold a count of 0.}
      - {when: 0 in repeat_times and form.repeat_times != 'literal', kind: crash, reason: "A count of 0 aborts it, or ends it with SIGSEGV."}
