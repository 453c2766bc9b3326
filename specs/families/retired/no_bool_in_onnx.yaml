# Paddle takes bool here, and ONNX does not.
# The rule is in known/, where it names this family.
version: 1
extends: catalogue
