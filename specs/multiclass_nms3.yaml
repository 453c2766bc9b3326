# yaml-language-server: $schema=schema.json
version: 1
op: multiclass_nms3
call: paddle._C_ops.multiclass_nms3(bboxes, scores, rois_num, score_threshold, nms_top_k, keep_top_k, nms_threshold, normalized, nms_eta, background_label)
pir: pd_op.multiclass_nms3

dims: {batch: {min: 1, opt: 2, max: 3}, count: {min: 1, opt: 24, max: 40}}
let: {classes: [1, 3]}

inputs:
  bboxes: {dtype: float32, shape: [[batch, count, 4], [1, count, 4]], values: {range: [0, 1 if normalized else 20], ascending: true}}
  scores: {dtype: {same_as: bboxes}, shape: {is: "[bboxes.shape[0], classes, count]"}, values: {range: [0, 1], distinct: true}}

attrs:
  rois_num: [null]
  score_threshold: [0.0, 0.4, 1.0]
  nms_top_k: [-1, 5, 1000]
  keep_top_k: [-1, 0, 4, 100]
  nms_threshold: [0.0, 0.3, 0.7, 1.0]
  normalized: [true, false]
  nms_eta: [1.0, 0.7]
  background_label: [-1, 0]

require:
  # The overlap of two boxes that have no area is 0 / 0. Paddle then suppresses one even at a threshold of 1.
  - case.data != 'ties' or not normalized

cases:
  # Nothing is suppressed, so this shows whether the images of a batch are kept apart.
  - {classes: 1, score_threshold: 0.0, nms_top_k: 1000, keep_top_k: 100, nms_threshold: 1.0, normalized: true, nms_eta: 1.0,
    background_label: -1, case: {mode: dynamic, precision: fp32}}
  # Boxes in pixels, with a class for the background.
  - {classes: 3, score_threshold: 0.0, nms_top_k: 1000, keep_top_k: 100, nms_threshold: 0.0, normalized: false, nms_eta: 1.0,
    background_label: 0, case: {mode: static, precision: fp32}}

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: It has no bundled converter. TensorRT's users run it in a plugin or in Paddle.}
