version: 1
op: max_pool2d
extends: [sliding_pool, masked_pool]
call: paddle.nn.functional.max_pool2d
pir:
  pd_op.pool2d: {when: not return_mask, return_mask: {is: "False"}}
  pd_op.max_pool2d_with_index: {when: return_mask, return_mask: {is: not adaptive}, stride: strides, padding: paddings, data_format: {is: "'NCHW'"}}

attrs:
  return_mask: {expr: "[False, True] if data_format == 'NCHW' and is_list(padding) and len(padding) == 2 else [False]"}

cases:
  - {x: {dtype: float64}}
  - {data_format: NCHW, kernel_size: [2, 2], stride: [2, 2], padding: [1, 1], ceil_mode: true, return_mask: true}
  - {x: {shape: [1, 1, 2, 3]}, data_format: NCHW, kernel_size: [2, 2], stride: [2, 3], padding: SAME, return_mask: false}

# A window with no elements has no largest, and TensorRT does not say what it gives there.
compare: {is: "'shape' if vacant and not return_mask else 'values'"}
