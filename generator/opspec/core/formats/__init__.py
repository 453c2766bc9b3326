"""The JSON files that opspec reads."""
