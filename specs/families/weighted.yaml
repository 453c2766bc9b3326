# An op with an input named `weight`.
version: 1
extends: also_float64
