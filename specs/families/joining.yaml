# Ops that make one tensor of a list.
version: 1
extends: movement

let:
  element: x[0].dtype
  empty: 0 in x[0].shape

inputs:
  x:
    count: [1, 2, 3]
    form: [feed, {is: "'parameter' if item == 1 else 'feed'"}]
