# Ops that write to a range of the first axis in `axes`, and to a fixed one of the second.
version: 1
extends: movement

dims:
  batch: {min: 3, opt: 4, max: 6}
  width: {min: 3, opt: 5, max: 8}

let:
  # A start, an end and a step.
  cut: {expr: "[[-2, 2**31 - 1, 2], [1, 2, 1], [-99, -1, 3], [2, 1, 1], [99, -99, -2]]"}
  fed: [false, true]
  size: x.shape[axes[0]]
  length: "len(range(size)[cut[0]:cut[1]:cut[2]])"
  # What is written to has the shape `part`, and the values see it with the shape `seen`.
  part: "[length if k == axes[0] else 2 if k in axes else n for k, n in enumerate(x.shape)]"
  seen: "[n for k, n in enumerate(part) if k not in decrease_axes] + [1] * len(none_axes)"

inputs:
  x: {dtype: [float32, int32, bool], shape: [[width], [batch, 3, width]]}

attrs:
  axes: {expr: "[[0]] + ([[2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[cut[0], 0][:len(axes)]", form: {is: "'feed' if fed else 'literal'"}, dtype: int64}
  ends: {is: "[cut[1], 3][:len(axes)]", form: {is: "'items' if fed else 'literal'"}, dtype: int64}
  steps: {is: "[cut[2], 2][:len(axes)]", form: {is: "'feed' if fed else 'literal'"}, dtype: int64}
  decrease_axes: {expr: "[[]] + ([axes[:1]] if cut == [1, 2, 1] and size else [])"}
  none_axes: {expr: "[[], [x.rank]]"}

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {x: {dtype: float32, shape: [0, 3]}}
  # As in x[-2::2] = values.
  - {x: {dtype: float32, shape: [width]}, cut: [-2, 2147483647, 2], fed: false, none_axes: [], case: {mode: static}}
  # As in Swin, which builds its attention mask from constants.
  - {x: {dtype: float32, shape: [batch, 3, width], form: parameter}, axes: [2, 0], fed: false, none_axes: [], case: {mode: static, precision: fp32}}
