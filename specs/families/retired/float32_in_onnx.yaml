# Ops for which ONNX Runtime has no float64 kernel.
# The rule is in known/, where it names this family.
version: 1
extends: catalogue
