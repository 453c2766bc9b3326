version: 1
op: round
extends: rounding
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
