# Another op reads an input that the kernel takes as a matrix.
version: 1
op: proposals_share_variances
call: |
  rois = paddle.vision.ops.generate_proposals(scores, deltas, image, anchors, variances, return_rois_num=True)[0]
  return [rois, paddle.tanh(variances)]
pir: pd_op.generate_proposals
stress: false

inputs:
  scores: {dtype: float32, shape: [[1, 5, 2, 3]], values: {range: [0, 1], distinct: true}}
  deltas: {dtype: float32, shape: [[1, 20, 2, 3]], values: {range: [-1, 1]}}
  image: {dtype: float32, shape: [[1, 2]], values: {range: [30, 50]}}
  anchors: {dtype: float32, shape: [[2, 3, 5, 4]], values: {range: [0, 40], ascending: true}}
  variances: {dtype: float32, shape: [[2, 3, 5, 4]], values: {range: [0.1, 1]}}

require:
  - case.precision == 'fp32'

targets:
  tensorrt:
    teller:
      - {kind: not_implemented, reason: It has no bundled converter. TensorRT's users run it in a plugin or in Paddle.}
