version: 1
op: set_value
extends: slice_assignment
call: paddle._C_ops.set_value(x, starts, ends, steps, axes, decrease_axes, none_axes, shape, values)
in_place: paddle._C_ops.set_value_(x, starts, ends, steps, axes, decrease_axes, none_axes, shape, values)
pir: pd_op.set_value

let:
  samples: "[True, False] if element == 'bool' else [0.1, -2.5] if 'float' in element else [2**24 + 1, -7]"

attrs:
  # The values are one number, or one for each index of the middle axis.
  shape: {expr: "[[1]] + ([[3, 1] + [1] * len(none_axes)] if x.rank > 2 and axes == [0] else [])"}
  values: {is: "[samples[k % 2] * (k + 1) if element != 'bool' else samples[k % 2] for k in range(prod(shape))]"}

require:
  # With three axes, the values differ only along the first.
  - len(shape) < 3 or shape[1] == shape[2]
