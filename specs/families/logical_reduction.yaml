# Whether any or all of the elements are true.
version: 1
extends: reduction

inputs:
  x: {dtype: [bool, float32, int32], edges: [0, 0, 0, 0.5, -1]}

targets:
  paddle-trt:
    teller:
      - {when: x.dtype != 'bool', kind: not_supported, partial: true, reason: "The marker admits only bool, though the converter takes numbers too."}
    skip:
      - {when: "x.rank == 0 and axes != [0]", kind: not_implemented, reason: "The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector."}
      - when: x.dtype != 'bool'
        kind: wrong_result
        partial: true
        reason: Numbers, which the marker keeps out, are reduced as int32 and not as truths, so the data decides.
      - {kind: wrong_result, versions: {paddle-trt: "==0.0.0"}, reason: The result is left as int32.}
  onnx:
    skip:
      - {when: x.rank == 0 and not axes, kind: crash, reason: Listing the axes of a 0-D tensor fails an assertion.}
      - {when: x.dtype != 'bool', kind: wrong_result, reason: "The result has the input's dtype, not bool."}
  lite:
    skip:
      - {kind: crash, reason: "It reads the axes as int32, and aborts on the int64 that Paddle writes."}
