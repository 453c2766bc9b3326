# Ops whose result is the memory of an input.
version: 1

skip:
  - when: case.neighbours in ['shared_input', 'after_itself']
    kind: reference
    reason: The result shares its memory with an input, and Paddle's executor lets that input's other reader write over both.
