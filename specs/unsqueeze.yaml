version: 1
op: unsqueeze
extends: movement
call: paddle.unsqueeze
pir: pd_op.unsqueeze

inputs:
  x: {shape: [{ranks: [3, 0]}, [0, 3]]}

attrs:
  axis:
    expr: "[0, -1, [x.rank], [-x.rank - 1], [x.rank, 0], [-1, -2, 1]]"
    form: [literal, constant, feed, items]

targets:
  paddle-trt:
    teller:
      - {when: sum(x.dynamic) > 1, kind: not_implemented, partial: true, reason: "The marker declines more than one dynamic axis, though the converter can do it."}
    skip:
      - {when: "form.axis in ['feed', 'items']", kind: crash, reason: "The converter takes the axis for a constant, and raises."}
      - {when: form.axis == 'constant' and is_int(axis), kind: crash, versions: {paddle-trt: "==0.0.0"},
         reason: "An axis made by `full` is taken for a list, and the converter raises."}
  onnx:
    skip:
      - {when: "x.shape[-1:] not in [[], [1]] and axis == [x.rank, 0]", kind: wrong_result,
         reason: Paddle inserts the axes one after another; ONNX counts them all in the result.}
      - {when: "x.rank == 0 and axis in [[0, 0], [-1, -2, 1]]", kind: crash, reason: "Paddle may insert twice at one place, which ONNX's Unsqueeze refuses."}
      - {when: "x.rank == 0 and axis in [[0, 0], [-1, -2, 1]] and form.axis == 'literal'", kind: not_implemented,
         reason: "Paddle may insert twice at one place, which makes an invalid model."}
  lite:
    skip:
      - {when: form.axis == 'items' and x.rank + 2 * len(axis) <= 6, kind: wrong_result,
         reason: "A list of axis tensors is read twice, and twice as many axes are inserted."}
      - {when: form.axis == 'items' and x.rank + 2 * len(axis) > 6, kind: crash,
         reason: "A list of axis tensors is read twice, which passes its limit of six axes."}
