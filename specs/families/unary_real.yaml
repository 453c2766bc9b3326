# A function that takes integers too, and gives float32 for them.
version: 1
extends: unary_numeric

let:
  gives_integers: "False"
