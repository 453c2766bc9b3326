# One size of another tensor, which is 0-D, stands for the list of repeats.
version: 1
op: tile_by_size
call: |
  return paddle._C_ops.tile(x, paddle.shape(other)[0])
pir: pd_op.tile
stress: false

dims:
  copies: {min: 1, opt: 2, max: 4}

inputs:
  x: {dtype: [float32, int32], shape: {ranks: [1, 2]}}
  other: {dtype: float32, shape: [[copies]]}
