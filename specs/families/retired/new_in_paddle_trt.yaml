# Ops that Paddle's source of January 2025 has no converter for.
# The rule is in known/, where it names this family.
version: 1
extends: catalogue
