# Ops that read or write x where `index` says. A spec gives `size`, the length of the shortest axis that is indexed.
version: 1
extends: movement

dims:
  picks: {min: 1, opt: 4, max: 7}

let:
  negative: [false, true]

inputs:
  index:
    dtype: [int32, int64]
    form: [feed, parameter]
    values: {range: ["-size if negative else 0", size - 1]}
    edges: ["-size if negative else 0", "-1 if negative else size - 1"]
