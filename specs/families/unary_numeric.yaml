# A function of one tensor, with kernels of its own for integers.
version: 1
extends: unary_float

let:
  # Integers that float32 cannot hold, and that int32 cannot. None keeps floats from standing in for small integers.
  large: {expr: "[False, True] if 'int' in x.dtype else [None]"}
  gives_integers: "'int' in x.dtype"

inputs:
  x:
    dtype: [float32, int32, int64]
    shape: {ranks: [0, 1, 4]}
    edges: [-100.5, -2.5, -1.5, -0.5, 0, 0.5, 1, 2.5, "-2**24 - 1 if large else None", "2**40 if large else None"]
