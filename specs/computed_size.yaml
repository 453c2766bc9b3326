version: 1
op: computed_size
# A segmentation network brings a feature map to the size of another in this way.
call: |
  sizes = paddle.shape(like)
  return paddle.add(paddle.nn.functional.interpolate(x, [sizes[2], sizes[3]], mode='bilinear', align_corners=align_corners), like)
pir: pd_op.bilinear_interp

dims:
  batch: {min: 1, opt: 2, max: 3}
  height: {min: 2, opt: 4, max: 6, real: [16]}
  width: {min: 2, opt: 5, max: 7, real: [16]}

let:
  spare: [0, 1]

inputs:
  x: {dtype: float32, shape: [[batch, 3, height, width], [batch, 3, 1, 1]]}
  like: {dtype: float32, shape: {is: "[batch, 3, 2 * height + spare, 2 * width]"}}

attrs:
  align_corners: [false, true]
