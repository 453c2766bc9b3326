"""Checks the evaluator against ONNX's node test cases: `python -m conformance`."""
