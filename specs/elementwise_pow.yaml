version: 1
op: elementwise_pow
extends: arithmetic
call: paddle.pow
pir: pd_op.elementwise_pow

let:
  # The highest exponent, and the largest base whose power then fits.
  highest: {expr: "[3, 40 if x.dtype == 'int64' else 30, 64] if extreme and 'int' in x.dtype else [3]"}
  largest: "inf if highest == 3 else 1 if highest == 64 else 2"

inputs:
  x:
    # Paddle leaves an integer 0 to a negative power undefined. The cube of 301 is too much for float32.
    values: {where: abs(value) <= largest and (value != 0 or highest > 3 or 'float' in x.dtype)}
    edges: [-2, -1, 0, 1, (3001 if x.dtype == 'int64' else 301) if extreme else None]
  y:
    values: {range: [-3, 3], where: value >= 0 or highest == 3}
    edges: [-1, 0, 0.5, 1, 2, highest]
