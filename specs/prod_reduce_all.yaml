version: 1
op: prod_reduce_all
# In a legacy program, reduce_all overrides the axes.
call: legacy.reduce_prod(X=x, dim=axis, keep_dim=keepdim, reduce_all=reduce_all) -> Out
pir: pd_op.prod

inputs:
  x: {dtype: float32, shape: {ranks: [2]}}

attrs:
  axis: [[0], [-1]]
  keepdim: true
  reduce_all: [false, true]
