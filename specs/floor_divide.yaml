version: 1
op: floor_divide
extends: floored_division
call: paddle.floor_divide
pir: pd_op.floor_divide

targets:
  onnx:
    skip:
      - {when: extreme, kind: wrong_result, reason: "It floors a quotient that is rounded to float32, for integers too."}
  lite:
    skip:
      - {kind: wrong_result, partial: true, reason: "It rounds towards zero, which shows where the signs differ."}
