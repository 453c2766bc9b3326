version: 1
op: cumsum_directed
extends: directed_scan
call: legacy.cumsum(X=x, axis=axis, exclusive=exclusive, reverse=reverse) -> Out
pir: pd_op.cumsum

skip:
  - {when: "exclusive and x.shape == [1]", kind: reference, reason: "Paddle returns a tensor of one element as it is, even if the sum is exclusive."}
