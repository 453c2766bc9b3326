# Ops that read or write x where `index` says. A spec gives `along`, the axes of x that are indexed.
version: 1
extends: movement

dims:
  picks: {min: 1, opt: 4, max: 7, real: [16, 200]}

let:
  size: "min([x.shape[k] for k in along] or [1])"
  empty: 0 in index.shape and form.index == 'feed'
  empty_parameter: 0 in index.shape and form.index == 'parameter'
  negative: {expr: "[False] if 0 in index.shape else [False, True]"}

inputs:
  index:
    dtype: [int32, int64]
    form: [feed, parameter]
    values: {range: ["-size if negative else 0", size - 1]}
    edges: ["-size if negative else 0", "-1 if negative else size - 1"]
