version: 1
op: set_value_with_tensor
extends: slice_assignment
call: paddle._C_ops.set_value_with_tensor(x, values, starts, ends, steps, axes, decrease_axes, none_axes)
in_place: paddle._C_ops.set_value_with_tensor_(x, values, starts, ends, steps, axes, decrease_axes, none_axes)
pir: pd_op.set_value_with_tensor

let:
  given: [whole, scalar, row]

inputs:
  values:
    dtype: {same_as: x}
    shape: {is: "seen if given == 'whole' else [] if given == 'scalar' else [1] + seen[-1:]"}
    form: [feed, parameter]

skip:
  - {when: 0 in values.shape and 0 not in x.shape, kind: reference, reason: "Paddle expands empty values to a size of 1, and raises."}
