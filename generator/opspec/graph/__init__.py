"""Paddle programs: built from cases, or read from a saved model and cut into parts."""
