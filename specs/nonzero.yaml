version: 1
op: nonzero
extends: any_tensor
call: paddle.nonzero
pir: {pd_op.nonzero: {x: condition}}

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

# An engine with a size that depends on data is slow to build, so the rarer values have one case each.
let:
  truths: [some]

inputs:
  x:
    dtype: [float32, int64, bool]
    shape: [[width], [batch, 3, width]]
    values: {range: ["1 if truths == 'all' else 0 if truths == 'none' else -2", "0 if truths == 'none' else 2"]}
    edges: ["None if truths == 'all' else 0", "None if truths == 'all' else -0.0", "None if truths == 'none' else nan",
            "None if truths == 'none' else 0.25", "None if truths == 'none' else 2**32"]

cases:
  - {x: {dtype: float64}}
  - {x: {dtype: int32, shape: [batch, 3, width]}, truths: none, case: {mode: dynamic}}
  - {x: {dtype: float32, shape: [2, 3]}, truths: all}
  - {x: {dtype: float32, shape: [0, 3]}}
