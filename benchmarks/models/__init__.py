"""Real architectures with seeded random weights, on which `opspec verify` is tried."""
