version: 1
op: elementwise_div
extends: legacy_elementwise
call: legacy.elementwise_div(X=x, Y=y, axis=axis) -> Out
pir: pd_op.divide

inputs:
  y:
    values: {where: value != 0}
