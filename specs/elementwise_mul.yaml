version: 1
op: elementwise_mul
extends: legacy_elementwise
call: legacy.elementwise_mul(X=x, Y=y, axis=axis) -> Out
pir: pd_op.multiply
