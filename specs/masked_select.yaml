version: 1
op: masked_select
extends: movement
call: paddle.masked_select
pir: pd_op.masked_select

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

# An engine with a size that depends on data is slow to build, so the rarer values have one case each.
let:
  truths: [some]

inputs:
  x: {dtype: [float32, int32], shape: [[batch, 1, width]]}
  mask:
    dtype: bool
    shape: [[batch, 1, width], [3, 1]]
    values: {range: ["1 if truths == 'all' else 0", "0 if truths == 'none' else 1"]}

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int64}, huge: true}
  - {truths: none, case: {mode: dynamic}}
  - {truths: all}
  - {x: {shape: []}, mask: {shape: []}}
  - {x: {shape: [0, 3]}, mask: {shape: [0, 3]}}
  - {x: {shape: [batch, 4]}, mask: {shape: [4], form: parameter}, case: {mode: dynamic}}
