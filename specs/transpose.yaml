version: 1
op: transpose
extends: typed_in_lite
call: paddle.transpose
pir: pd_op.transpose

inputs:
  x: {shape: [{ranks: [2, 0, 1, 3, 5]}, [0, 3]]}

attrs:
  perm: {expr: "unique([list(range(x.rank)), list(range(x.rank))[::-1], [(k + 1) % x.rank for k in range(x.rank)], list(range(-1, x.rank - 1))])"}

targets:
  paddle-trt:
    teller:
      - {when: "any([k < 0 for k in perm])", kind: not_implemented, reason: The marker declines a negative axis.}
    skip:
      - {when: "any([k < 0 for k in perm]) and not empty", kind: crash,
         reason: "Given a negative axis despite the marker, the converter hands it on, and TensorRT crashes."}
  onnx:
    skip:
      - {when: "any([k < 0 for k in perm])", kind: not_implemented, reason: "A negative axis is handed on to ONNX's Transpose, which refuses it."}
  lite:
    skip:
      - {when: x.rank == 0 and element != 'bool', kind: crash, reason: It aborts on a 0-D tensor.}
      - {when: "any([k < 0 for k in perm]) and element != 'bool'", kind: crash, partial: true,
         reason: "A negative axis indexes out of bounds, and corrupts the heap."}
      - {when: "empty and perm == [1, 0] and element != 'bool'", kind: crash, reason: It divides by the size of an empty axis.}
