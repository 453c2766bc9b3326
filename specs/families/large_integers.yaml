# In some cases x holds an integer that float32 cannot, or, as int64, one that int32 cannot.
version: 1

let:
  large: {expr: "[False, True] if x.dtype in ['int32', 'int64'] else [False]"}

inputs:
  x:
    edges: ["None if not large else 2**24 + 1 if x.dtype == 'int32' else 2**40 + 1"]
