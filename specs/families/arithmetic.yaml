# Two tensors of numbers that give a third.
version: 1
extends: binary_numeric

targets:
  lite:
    skip:
      - {when: 0 in x.shape, kind: wrong_result, reason: It broadcasts a size of 0 with 1 to 1.}
