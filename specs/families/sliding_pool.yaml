version: 1
extends: pool2d

pir:
  pd_op.pool2d: {stride: strides, padding: {is: paddings if padding_algorithm == 'EXPLICIT' else padding_algorithm}}

let:
  # Top, bottom, left, right.
  sides: "[0, 0, 0, 0] if not is_list(padding) else padding if len(padding) == 4 else [padding[0]] * 2 + [padding[1]] * 2"
  # How far the first window can move along each axis; a kernel may overhang by less than a stride.
  room: "[plane[k] + sides[2 * k] + sides[2 * k + 1] - kernel_size[k] for k in (0, 1)]"
  rounds_down: data_format == 'NCHW' and padding != 'SAME' and not ceil_mode and stride != [1, 1]
  overhangs: rounds_down and any([not x.dynamic[2 + k] and room[k] < 0 for k in (0, 1)])
  # For each axis: where ceil mode starts the last window, counted from the input's first element,
  last_start: "[ceil(room[k] / stride[k]) * stride[k] - sides[2 * k] for k in (0, 1)]"
  # whether that is past the input at some size,
  may_be_past: "[sides[2 * k + 1] + stride[k] > kernel_size[k] for k in (0, 1)]"
  # and whether it is taken to be past at this case's sizes.
  is_past: "[case.mode == 'dynamic' or last_start[k] >= plane[k] for k in (0, 1)]"
  # Whether, at some run point, ceil mode adds a window that holds nothing of the input.
  vacant: ceil_mode and any([may_be_past[k] and is_past[k] for k in (0, 1)])

attrs:
  kernel_size: [[2, 2], [3, 3], [3, 2], [8, 9]]
  stride: [[1, 1], [2, 2], [2, 3]]
  padding: [[0, 0], [1, 1], [1, 0], [0, 1, 1, 0], [2, 1, 0, 1], SAME, VALID]
  ceil_mode: [false, true]

require:
  - padding != 'VALID' or not ceil_mode
  - padding == 'SAME' or all([room[k] > -stride[k] for k in (0, 1)])
