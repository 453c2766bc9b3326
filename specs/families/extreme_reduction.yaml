# The largest or the smallest element.
version: 1
extends: arithmetic_reduction

require:
  - axis != [] or form.axis == 'literal'
  - 0 not in x.shape or 0 in kept
