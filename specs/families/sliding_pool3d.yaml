# A window that slides through a volume.
version: 1
extends: volume

let:
  # The padding before and after each axis in turn.
  sides: "[0] * 6 if not is_list(padding) else padding if len(padding) == 6 else [padding[k // 2] for k in range(6)]"
  # Whether, at some run point, ceil mode may add a window that holds nothing of the input.
  vacant: ceil_mode and any([sides[2 * k + 1] + stride[k] > kernel_size[k] for k in range(3)])

attrs:
  kernel_size: [[1, 1, 1], [2, 2, 2], [2, 3, 3], [3, 2, 4]]
  stride: [[1, 1, 1], [2, 2, 2], [1, 2, 3]]
  padding: [[0, 0, 0], [1, 1, 1], [0, 1, 0], [2, 0, 1], [0, 1, 1, 0, 1, 0], [2, 0, 1, 1, 2, 3], SAME, VALID]
  ceil_mode: [false, true]

require:
  - padding != 'VALID' or not ceil_mode
  - all([sides[k] < kernel_size[k // 2] for k in range(6)])
  - padding == 'SAME' or all([volume[k] + sides[2 * k] + sides[2 * k + 1] >= kernel_size[k] for k in range(3)])
