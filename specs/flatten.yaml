version: 1
op: flatten
extends: movement
call: paddle.flatten
pir: pd_op.flatten

inputs:
  x: {shape: [{ranks: [2, 0, 1, 4]}, [2, 0, 3]]}

attrs:
  start_axis: {expr: "[0, -1] + ([1, -3] if x.rank > 2 else [])", optional: true}
  stop_axis: {expr: "[0, -1] + ([2, -2] if x.rank > 2 else [])", optional: true}

require:
  - x.rank == 0 or stop_axis is None or (start_axis or 0) % x.rank <= stop_axis % x.rank

targets:
  onnx:
    skip:
      - {when: "0 in x.shape[:start_axis or 0] + x.shape[(stop_axis if stop_axis is not None else -1):][1:]", kind: crash,
         reason: "It reshapes with a -1, which is ambiguous beside an axis of size 0."}
  lite:
    teller:
      - {when: element == 'bool', kind: not_implemented, reason: A legacy program cannot flatten booleans.}
    skip:
      - {when: x.rank == 0 and element != 'bool', kind: crash, partial: true,
         reason: "It reads the shape of a 0-D input out of bounds, which can end it with SIGSEGV."}
