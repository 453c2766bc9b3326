# The largest or the smallest element, along axes that cannot be a tensor.
version: 1
extends: [reduction, large_integers]

require:
  - 0 not in x.shape or 0 in kept
