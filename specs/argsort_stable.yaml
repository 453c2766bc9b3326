version: 1
op: argsort_stable
extends: sorting
call: paddle.argsort
pir: pd_op.argsort

inputs:
  # Only a stable sort says in what order ties come.
  x: {edges: [0, 0, 1, 1]}

attrs:
  stable: true

targets:
  lite:
    skip:
      - {when: size > 16, kind: wrong_result, reason: "It ignores `stable`, so ties change places on an axis longer than 16."}
