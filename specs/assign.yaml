version: 1
op: assign
extends: [any_tensor, large_integers]
call: paddle.assign
pir: pd_op.assign

inputs:
  x: {form: [feed, parameter]}

targets:
  onnx:
    skip:
      - {when: x.rank == 0 and x.dtype == 'bool', kind: wrong_result, reason: "A 0-D tensor of bool comes out with shape [1]."}
  lite:
    skip:
      - {when: form.x == 'parameter' and x.dtype == 'bool', kind: crash, reason: The model parser aborts on a bool parameter.}
      - {when: form.x == 'parameter' and 0 in x.shape, kind: crash, reason: The model parser aborts on a parameter with no elements.}
