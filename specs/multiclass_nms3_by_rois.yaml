# yaml-language-server: $schema=schema.json
# As in an R-CNN: each class has its own boxes, and rois_num says how many rows belong to each image.
version: 1
op: multiclass_nms3_by_rois
call: paddle._C_ops.multiclass_nms3(bboxes, scores, rois_num, score_threshold, nms_top_k, keep_top_k, nms_threshold, normalized, nms_eta, background_label)
pir: pd_op.multiclass_nms3

dims: {some: {min: 2, opt: 12, max: 20}}
let: {counts: {expr: "[[some], [5, 0, some]]"}}

inputs:
  bboxes: {dtype: float32, shape: {is: "[sum(counts), 3, 4]"}, values: {range: [0, 1 if normalized else 20], ascending: true}}
  scores: {dtype: float32, shape: {is: "[sum(counts), 3]"}, values: {range: [0, 1], distinct: true}}

attrs:
  rois_num: {is: counts, form: feed, dtype: int32}
  score_threshold: [0.0, 0.4]
  nms_top_k: [5, 1000]
  keep_top_k: [4, 100]
  nms_threshold: [0.3, 0.7]
  normalized: [true, false]
  nms_eta: 1.0
  background_label: [-1, 0]

# A box has four numbers, and the number of classes is fixed.
require: ["bboxes.shape[2] == 4", "scores.shape[1] == 3"]
stress: false

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: It has no bundled converter. TensorRT's users run it in a plugin or in Paddle.}
