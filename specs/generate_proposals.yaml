# yaml-language-server: $schema=schema.json
version: 1
op: generate_proposals
call: paddle.vision.ops.generate_proposals
pir: pd_op.generate_proposals

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 4, max: 6}}
let: {kinds: [1, 3]}

inputs:
  scores: {dtype: float32, shape: {is: "[batch, kinds, height, width]"}, values: {range: [0, 1], distinct: true}}
  bbox_deltas: {dtype: float32, shape: {is: "[batch, 4 * kinds, height, width]"}, values: {range: [-1, 1]}}
  img_size: {dtype: float32, shape: [[batch, 2]], values: {range: [30, 50]}}
  anchors: {dtype: float32, shape: {is: "[height, width, kinds, 4]"}, values: {range: [0, 40], ascending: true}}
  variances: {dtype: float32, shape: {same_as: anchors}, values: {range: [0.1, 1]}}

attrs:
  pre_nms_top_n: [0, 8, 6000]
  post_nms_top_n: [0, 2, 1000]
  nms_thresh: [0.0, 0.3, 0.7]
  # No box is as large as 100.
  min_size: [0.0, 4.0, 100.0]
  eta: [1.0, 0.7]
  pixel_offset: [false, true]
  return_rois_num: true

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: It has no bundled converter. TensorRT's users run it in a plugin or in Paddle.}
