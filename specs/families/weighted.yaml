# An op with an input named `weight`.
version: 1
extends: also_float64

targets:
  lite:
    skip:
      - {when: x.dtype == 'float64' and form.weight == 'parameter', kind: crash, reason: It aborts on a float64 parameter.}
