version: 1
op: logsumexp_reduce_all
# In a legacy program, reduce_all overrides the axes.
call: legacy.logsumexp(X=x, axis=axis, keepdim=keepdim, reduce_all=reduce_all) -> Out
pir: pd_op.logsumexp

inputs:
  x: {dtype: float32, shape: {ranks: [2]}}

attrs:
  axis: [[0], [-1]]
  keepdim: true
  reduce_all: [false, true]
