version: 1
op: divide
extends: arithmetic
call: paddle.divide
pir: pd_op.divide

inputs:
  x:
    dtype: [float32, int32, int64, bool]
  y:
    values: {where: value != 0 or 'float' in x.dtype}
