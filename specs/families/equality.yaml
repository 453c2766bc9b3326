# Whether two numbers are the same.
version: 1
extends: [comparison, no_bool_in_lite]

targets:
  lite:
    skip:
      - {when: x.dtype == 'float32' and extreme, kind: wrong_result, partial: true, reason: "It compares by subtracting, so two infinities that meet are unequal."}
