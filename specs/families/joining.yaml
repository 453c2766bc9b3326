# Ops that make one tensor of a list.
version: 1
extends: movement

let:
  element: x[0].dtype
  empty: 0 in x[0].shape
  empty_parameter: weighted and len(x) > 1 and 0 in x[1].shape
  weighted: [false, true]

inputs:
  x:
    count: [2, 1, 3]
    form: {is: "'parameter' if weighted and item == 1 else 'feed'"}
