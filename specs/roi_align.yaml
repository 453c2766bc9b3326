# yaml-language-server: $schema=schema.json
version: 1
op: roi_align
extends: also_float64
call: paddle._C_ops.roi_align(x, boxes, boxes_num, pooled_height, pooled_width, spatial_scale, sampling_ratio, aligned)
pir: pd_op.roi_align

dims: {batch: {min: 1, opt: 2, max: 3}, per_image: {min: 1, opt: 3, max: 5}, height: {min: 1, opt: 7, max: 9}, width: {min: 2, opt: 8, max: 11}}
let: {in_each: "boxes.shape[0] // x.shape[0]"}

inputs:
  x: {dtype: float32, shape: [[batch, 3, height, width], [1, 3, height, width]]}
  boxes: {dtype: {same_as: x}, shape: {is: "[x.shape[0] * per_image, 4]"}, values: {range: [-2 / spatial_scale, 10 / spatial_scale], ascending: true}}
  boxes_num: {dtype: [int32, int64], shape: {is: "x.shape[:1]"}, values: {range: [in_each, in_each]}}

attrs:
  pooled_height: [1, 3]
  pooled_width: [1, 2]
  spatial_scale: [1.0, 0.25]
  sampling_ratio: [-1, 0, 1, 2]
  aligned: [false, true]

cases:
  - {x: {dtype: float64}}
  - {boxes: {shape: [0, 4]}, sampling_ratio: 2, case: {mode: static}}

targets:
  tensorrt:
    teller:
      - when: sampling_ratio <= 0
        kind: not_implemented
        reason: The number of points then depends on the box. That takes a loop, and two such loops in one network failed to build.
