version: 1
op: elementwise_sub
extends: legacy_elementwise
call: legacy.elementwise_sub(X=x, Y=y, axis=axis) -> Out
pir: pd_op.subtract
