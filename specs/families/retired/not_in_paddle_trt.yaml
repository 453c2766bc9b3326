# Ops that Paddle has no TensorRT converter for.
# The rule is in known/, where it names this family.
version: 1
extends: catalogue
