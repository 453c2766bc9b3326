# The quotient and the remainder of a division that rounds down.
version: 1
extends: arithmetic

inputs:
  x:
    edges: [-7, 0, 7, 6, 1 if extreme else None, -64 * large - 3 if extreme else None, inf if extreme else None]
  y:
    values: {range: [-5, 5], where: "abs(value) >= 1 or extreme and x.dtype == 'float32' and value in [0, 0.1]"}
    # The nearest float to 0.1 goes into 1 only nine times.
    edges: [3, -3, 0, 3, 0.1, -3, inf if extreme else None]
