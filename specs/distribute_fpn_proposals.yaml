# yaml-language-server: $schema=schema.json
version: 1
op: distribute_fpn_proposals
call: paddle.vision.ops.distribute_fpn_proposals
pir: pd_op.distribute_fpn_proposals

dims: {some: {min: 1, opt: 12, max: 20}}
let: {counts: {expr: "[[some], [some, 5], [3, 0, some]]"}}

inputs:
  fpn_rois: {dtype: float32, shape: {is: "[sum(counts), 4]"}, values: {range: [0, 800], ascending: true}}

attrs:
  rois_num: {is: counts, form: feed}
  min_level: [1, 2]
  max_level: [3, 5]
  refer_level: [2, 4]
  refer_scale: [56, 224]
  pixel_offset: [false, true]

# A box has four numbers.
require: ["fpn_rois.shape[1] == 4"]

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: It has no bundled converter. TensorRT's users run it in a plugin or in Paddle.}
