# Ops that only move elements, but for which Paddle-Lite has one kernel a dtype.
# The rule is in known/, where it names this family.
version: 1
extends: movement
