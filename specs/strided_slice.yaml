version: 1
op: strided_slice
extends: sliced
call: paddle.strided_slice
pir: pd_op.strided_slice

let:
  cut: {expr: "[[0, size, 2], [-2, 99, 1], [-99, -1, 3], [2, 1, 1], [-1, -99, -1], [99, 0, -2], [size - 1, -size - 1, -2], [0, -1, -1], [-99, -99, -1]]"}
  first: starts[0] + size if starts[0] < 0 else starts[0]
  last: ends[0] + size if ends[0] < 0 else ends[0]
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
    skip:
      - {when: "not fed and not (-size <= starts[0] < size and ends[0] >= -size - 1)", kind: not_implemented,
         reason: "Only an end past the axis is clamped; with any other bound outside it, the engine does not build."}
      - {when: "not fed and (last - first) * strides[0] < 0", kind: not_implemented, reason: "A start past the end gives a negative size, not an empty result."}
  onnx:
    skip:
      - {when: "strides[0] < 0 and starts[0] < -size and size > 0", kind: wrong_result,
         reason: "Going backwards from before the first element, ONNX's Slice gives that element, and Paddle nothing."}
  lite:
    skip:
      - {when: form.strides != 'literal', kind: crash, reason: "The kernel declares no input for fed strides, and it aborts."}
      - {when: fed and form.strides == 'literal' and element != 'bool', kind: crash,
         reason: "With fed bounds the result's size stays -1, and the allocation aborts."}
      - {when: "not fed and (last - first) * strides[0] <= 0 and [ends[0], strides[0]] != [-1, -1] and element != 'bool'", kind: crash,
         reason: It aborts where the range is empty.}
      - {when: "not fed and ends[0] == -1 and strides[0] < 0 and size > 0", kind: wrong_result,
         reason: "Going backwards, an end of -1 is taken for no end, not for the last element."}
      - {when: "not fed and strides[0] < 0 and x.rank > 1 and first > last and not empty", kind: wrong_result,
         reason: "Above rank 1 it reverses only some of the elements, and leaves the rest unwritten."}
      - {when: "not fed and strides[0] == -2 and size > 0 and (x.dynamic[axes[0]] or (min(first, size - 1) - last) % 2 == 0)", kind: wrong_result,
         reason: "A negative stride is counted from the low end of the range, and picks other elements."}
      - {when: not fed and (first < 0 or last < -1), kind: wrong_result, partial: true,
         reason: "A bound before the axis is not clamped, and memory is read out of bounds."}
      - {when: not fed and (first < 0 or last < -1), kind: crash, partial: true, reason: "A bound before the axis is not clamped, and the stray read can be fatal."}
      - {when: "not fed and empty and first > size and strides[0] < 0 and element != 'bool'", kind: crash,
         reason: "Going backwards from past the end of an empty axis, it reads an element."}
