# Ops that Paddle-Lite has no kernel for.
# The rule is in known/, where it names this family.
version: 1
extends: catalogue
