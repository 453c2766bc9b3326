# The greater or the lesser of two numbers.
version: 1
extends: arithmetic
