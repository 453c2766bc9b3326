version: 1
op: strided_slice
extends: sliced
call: paddle.strided_slice
pir: pd_op.strided_slice

let:
  cut: {expr: "[[0, size, 2], [-2, 99, 1], [-99, -1, 3], [2, 1, 1], [-1, -99, -1], [99, 0, -2], [size - 1, -size - 1, -2], [0, -1, -1], [-99, -99, -1]]"}
  kept: len(range(size)[cut[0]:cut[1]:cut[2]])
  fed: "[form.starts, form.ends, form.strides] != ['literal'] * 3"

attrs:
  axes: {expr: "[[0]] + ([[1], [2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[cut[0], 0][:len(axes)]", form: [literal, feed]}
  ends: {is: "[cut[1], 3][:len(axes)]", form: [literal, items]}
  strides: {is: "[cut[2], 2][:len(axes)]", form: [literal, feed]}

targets:
  paddle-trt:
    teller:
      - {when: fed, kind: not_implemented, reason: "The marker wants constant starts, ends and strides."}
  onnx:
    skip:
      - {when: "strides[0] < 0 and starts[0] < -size and size > 0", kind: wrong_result,
         reason: "Going backwards from before the first element, ONNX's Slice gives that element, and Paddle nothing."}
  lite:
    skip:
      - {when: form.strides != 'literal', kind: crash, reason: "The kernel declares no input for fed strides, and it aborts."}
      - {when: fed and form.strides == 'literal' and element != 'bool', kind: crash,
         reason: "With fed bounds the result's size stays -1, and the allocation aborts."}
      - {when: not fed and kept == 0 and element != 'bool', kind: crash, reason: It aborts where the range is empty.}
