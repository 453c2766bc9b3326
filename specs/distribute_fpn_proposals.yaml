# yaml-language-server: $schema=schema.json
version: 1
op: distribute_fpn_proposals
extends: catalogue
call: paddle.vision.ops.distribute_fpn_proposals
pir: pd_op.distribute_fpn_proposals

dims: {some: {min: 1, opt: 12, max: 20}}
let: {counts: {expr: "[[some], [some, 5], [3, 0, some]]"}}

inputs:
  # Each coordinate is drawn on its own. A box with its corners the wrong way round has no area, and goes to the lowest level.
  fpn_rois: {dtype: float32, shape: {is: "[sum(counts), 4]"}, values: {range: [0, 800]}}

attrs:
  rois_num: {is: counts, form: feed}
  min_level: [1, 2]
  max_level: [3, 5]
  refer_level: [2, 4]
  refer_scale: [56, 224]
  pixel_offset: [false, true]

skip:
  - {kind: reference, reason: "The boxes of each level carry a LoD, and Paddle's executor refuses to return such a tensor as an array."}

targets:
  tensorrt:
    teller:
      - {kind: not_supported, reason: "The size of the result depends on the data, and TensorRT-RTX does not build the NonZero layer that gives such a size."}
