# Ops that read or write x where `index` says. A spec gives `along`, the axes of x that are indexed.
version: 1
extends: movement

dims:
  picks: {min: 1, opt: 4, max: 7}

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

targets:
  paddle-trt:
    skip:
      - {when: 0 in index.shape and form.index == 'parameter', kind: crash,
         reason: The driver hands TensorRT a parameter with no elements in a form that it refuses.}
      - {when: "negative and any([x.dynamic[k] for k in along])", kind: wrong_result,
         reason: "A negative index is handed on, which TensorRT leaves undefined for a dynamic axis."}
  lite:
    skip:
      - {when: negative, kind: wrong_result, partial: true, reason: "A negative index is not counted from the end, and memory is read or written out of bounds."}
      - {when: negative, kind: crash, partial: true, reason: "A negative index is not counted from the end, and the stray access can be fatal."}
