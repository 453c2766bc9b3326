# Whether two numbers are the same.
version: 1
extends: comparison
