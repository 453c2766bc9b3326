# yaml-language-server: $schema=schema.json
version: 1
op: max_pool3d
extends: sliding_pool3d
call: paddle.nn.functional.max_pool3d
pir:
  pd_op.pool3d: {when: not return_mask, return_mask: {is: "False"}}
  pd_op.max_pool3d_with_index: {when: return_mask, return_mask: {is: not adaptive}, data_format: {is: "'NCDHW'"}}

inputs:
  # Repeated, so that windows hold ties.
  x: {edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  return_mask: {expr: "[False, True] if data_format == 'NCDHW' and is_list(padding) and len(padding) == 3 else [False]"}
