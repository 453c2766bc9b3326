# A largest of each window, which may also say where it lies.
version: 1

inputs:
  # Repeated, so that windows hold ties.
  x: {edges: [2, 2, 2, 2, 2, 2, 2, 2]}

attrs:
  return_mask: {expr: "[False, True]"}
