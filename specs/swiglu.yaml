version: 1
op: swiglu
extends: also_float64
call: paddle.nn.functional.swiglu
pir: pd_op.swiglu

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

let:
  # Without y, the second half of the last axis takes its place.
  halves: [false, true]
  leading: {expr: "[[], [batch], [batch, 1, 3], [0]]"}

inputs:
  x:
    dtype: float32
    shape: {is: "leading + [2 * width if halves else width]"}
    edges: [-100, -20, 0, 20, 100]
  y: {when: not halves, dtype: {same_as: x}, shape: {same_as: x}, form: [feed, parameter]}

skip:
  - {when: "halves and x.dynamic[-1]", kind: reference, reason: "Paddle takes the -1 of a dynamic last axis for an odd size, and raises."}
  - {kind: reference, reason: Paddle 3.2 has no such function., versions: {paddlepaddle: "<3.3"}}
