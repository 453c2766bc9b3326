version: 1
op: flatten
extends: movement
call: paddle.flatten
pir: pd_op.flatten

inputs:
  x: {shape: [{ranks: [2, 0, 1, 4]}, [2, 0, 3]]}

attrs:
  start_axis: {expr: "[0, -1] + ([1, -3] if x.rank > 2 else [])", optional: true}
  stop_axis: {expr: "[0, -1] + ([2, -2] if x.rank > 2 else [])", optional: true}

require:
  - x.rank == 0 or stop_axis is None or (start_axis or 0) % x.rank <= stop_axis % x.rank
