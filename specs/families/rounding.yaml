# Ops that round floats and leave integers as they are.
version: 1
extends: unary_numeric
