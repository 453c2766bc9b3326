version: 1
op: softshrink
extends: shrinking
call: paddle.nn.functional.softshrink
pir: pd_op.softshrink
