# yaml-language-server: $schema=schema.json
version: 1
op: yolo_box
extends: also_float64
call: paddle.vision.ops.yolo_box
pir: pd_op.yolo_box

dims: {batch: {min: 1, opt: 2, max: 3}, height: {min: 1, opt: 3, max: 5}, width: {min: 1, opt: 4, max: 6}}
let: {channels: "len(anchors) // 2 * (class_num + (6 if iou_aware else 5))"}

inputs:
  # The logits of a trained head are small, and the sides of a box are their exponentials.
  x: {dtype: float32, shape: {expr: "[[batch, channels, height, width], [batch, channels, 3, 3]]"}, values: {range: [-4, 3]}}
  img_size: {dtype: int32, shape: [[batch, 2]], values: {range: [20, 64]}}

attrs:
  anchors: [[10, 13], [10, 13, 16, 30, 33, 23]]
  class_num: [1, 3]
  conf_thresh: [0.0, 0.4, 1.0]
  downsample_ratio: [8, 32]
  clip_bbox: [true, false]
  scale_x_y: [1.0, 1.2]
  iou_aware: [false, true]
  iou_aware_factor: {values: [0.0, 0.4, 1.0], when: iou_aware}
