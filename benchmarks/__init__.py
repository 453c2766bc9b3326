"""Measurements of opspec. Run each from the top of the checkout, as `python -m benchmarks.NAME`."""
