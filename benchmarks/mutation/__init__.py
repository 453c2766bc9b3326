"""How many faults planted in Paddle's own converters the catalogue catches, beside Paddle's tests."""
