version: 1
op: round
extends: [rounding, new_in_paddle_trt]
call: paddle.round
pir: pd_op.round

let:
  halves: {expr: "[False, True] if 'float' in x.dtype else [None]"}

inputs:
  x:
    edges: [-100.25, 0, 17, "-2.5 if halves else None", "0.5 if halves else None", "1.5 if halves else None", "25 if halves else None",
            "-2**24 - 1 if large else None", "2**40 if large else None"]

attrs:
  decimals: {values: [0, 2, -1], optional: true}

targets:
  paddle-trt:
    skip:
      - {when: decimals and 'float' in x.dtype and 0 not in x.shape, kind: wrong_result, versions: {paddle-trt: "==3.3.1"}, reason: It ignores decimals.}
  onnx:
    skip:
      - {when: decimals and 'float' in x.dtype and 0 not in x.shape, kind: wrong_result, reason: It ignores decimals.}
  lite:
    skip:
      - {when: decimals and 'float' in x.dtype and 0 not in x.shape, kind: wrong_result, reason: It ignores decimals.}
      - {when: halves and 0 not in x.shape, kind: wrong_result, reason: "It rounds halves away from zero, where Paddle rounds them to even."}
