# Ops that set to zero what lies on one side of a diagonal of each matrix.
version: 1
extends: movement

inputs:
  x:
    shape: [{ranks: [2, 4]}, [5, 2], [0, 3]]
    # A product with a mask would turn these into NaN.
    edges: [inf, nan, "2**24 + 1 if 'int' in element else None"]

attrs:
  diagonal: {values: [1, -1, -99, 2147483647], optional: true}
