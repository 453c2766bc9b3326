version: 1
op: max_pool2d
extends: sliding_pool
call: paddle.nn.functional.max_pool2d
pir:
  pd_op.pool2d: {when: not return_mask}
  pd_op.max_pool2d_with_index: {when: return_mask}

inputs:
  # Repeated, so that windows hold ties.
  x: {edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  return_mask: {expr: "[False, True] if data_format == 'NCHW' and is_list(padding) and len(padding) == 2 else [False]"}
