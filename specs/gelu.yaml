version: 1
op: gelu
extends: unary_float
call: paddle.nn.functional.gelu
pir: pd_op.gelu

inputs:
  x:
    # The two formulas differ most near 2.7.
    edges: [-100, -5, -2.7, 0, 2.7, 100]

attrs:
  approximate: {values: [false, true], optional: true}
