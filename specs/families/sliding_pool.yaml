version: 1
extends: pool2d

let:
  # Top, bottom, left, right.
  sides: "[0, 0, 0, 0] if not is_list(padding) else padding if len(padding) == 4 else [padding[0]] * 2 + [padding[1]] * 2"
  # How far the first window can move along each axis; a kernel may overhang by less than a stride.
  room: "[plane[k] + sides[2 * k] + sides[2 * k + 1] - kernel_size[k] for k in (0, 1)]"

attrs:
  kernel_size: [[2, 2], [3, 3], [3, 2], [8, 9]]
  stride: [[1, 1], [2, 2], [2, 3]]
  padding: [[0, 0], [1, 1], [1, 0], [0, 1, 1, 0], SAME, VALID]
  ceil_mode: [false, true]

require:
  - padding != 'VALID' or not ceil_mode
  - padding == 'SAME' or all([room[k] > -stride[k] for k in (0, 1)])
