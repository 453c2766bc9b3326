version: 1
op: flip
extends: typed_in_lite
call: paddle.flip
pir: pd_op.flip

inputs:
  x: {shape: [{ranks: [2, 0, 1, 4]}, [0, 3]]}

attrs:
  axis: {expr: "([0, [-1]] if x.rank else []) + [[]] + ([[-1, 0]] if x.rank > 1 else []) + ([[1, -2]] if x.rank > 3 else [])"}

targets:
  onnx:
    teller:
      - {when: "any([x.dynamic[k] or x.shape[k] == 0 for k in (axis if is_list(axis) else [axis])])", kind: not_implemented,
         reason: A flipped axis must have a fixed size above 0.}
    skip:
      - {when: "axis == [] and x.rank > 0", kind: not_implemented, reason: "With no axes it writes no node, and the model lacks its output."}
  lite:
    skip:
      - {when: element == 'int32', kind: wrong_result, reason: "It gives float32 for integers."}
      - {when: "axis == []", kind: crash, partial: true, reason: "With no axes it never sizes its output, and writes out of bounds."}
      - {when: "axis == []", kind: wrong_result, partial: true, reason: "With no axes it never sizes its output, which keeps a -1 for each dynamic axis."}
