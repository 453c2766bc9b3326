# Ops that make one tensor of a list.
version: 1
extends: typed_in_lite

let:
  element: x[0].dtype
  empty: 0 in x[0].shape

inputs:
  x:
    count: [1, 2, 3]
    form: [feed, {is: "'parameter' if item == 1 else 'feed'"}]

targets:
  lite:
    skip:
      - {when: "element == 'bool' and len(x) > 1 and form.x[1] == 'parameter'", kind: crash, reason: Paddle-Lite aborts when it loads a boolean parameter.}
