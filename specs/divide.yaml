version: 1
op: divide
extends: binary_numeric
call: paddle.divide
pir: pd_op.divide

inputs:
  x:
    dtype: [float32, int32, int64, bool]
  y:
    values: {where: value != 0 or x.dtype != 'bool'}
