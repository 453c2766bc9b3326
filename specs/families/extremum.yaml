# The greater or the lesser of two numbers.
version: 1
extends: arithmetic

targets:
  lite:
    skip:
      - {when: x.dtype == 'float32' and extreme, kind: wrong_result, reason: Where x is NaN it gives y.}
