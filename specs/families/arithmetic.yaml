# Two tensors of numbers that give a third.
version: 1
extends: binary_numeric
