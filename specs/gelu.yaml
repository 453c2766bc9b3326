version: 1
op: gelu
extends: unary_float
call: paddle.nn.functional.gelu
pir: pd_op.gelu

inputs:
  x: {values: {range: [-4, 4]}}

attrs:
  approximate: {values: [false, true], optional: true}
