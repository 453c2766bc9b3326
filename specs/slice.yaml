version: 1
op: slice
extends: sliced
call: paddle.slice(x, axes, starts, ends)
pir: {pd_op.slice: {x: input}}

let:
  bounds: {expr: "[[0, 1], [size // 2, size], [-2, -1], [-99, 2], [0, -99], [1, 2**31 - 1], [-1, 2**63 - 1], [2, 1], [99, 100]]"}
  kept: len(range(size)[starts[0]:ends[0]])

attrs:
  axes: {expr: "[[0], [-1]] + ([[2, 0]] if x.rank > 2 else [])"}
  starts: {is: "[bounds[0], 1][:len(axes)]", form: [literal, feed, items], dtype: [int32, int64]}
  ends: {is: "[bounds[1], 3][:len(axes)]", form: [literal, feed], dtype: int64}

targets:
  paddle-trt:
    skip:
      - {when: "form.starts != 'literal' and not 0 <= starts[0] <= size or form.ends != 'literal' and not 0 <= ends[0] <= size", kind: not_implemented,
         reason: "Fed bounds are neither counted from the end nor clamped, and the engine does not build."}
      - {when: "ends[0] >= 2**31 and form.ends == 'literal'", kind: crash, reason: An end past int32 raises OverflowError.}
      - {when: "0 <= ends[0] < starts[0] <= size", kind: not_implemented, reason: "A start past the end gives a negative size, not an empty result."}
  lite:
    skip:
      - {when: element != 'bool' and size > 0 and kept == 0, kind: crash, reason: It aborts where the range is empty.}
      - {when: "ends[0] >= 2**31 and form.ends == 'literal'", kind: not_implemented, reason: A legacy program cannot hold an end past int32.}
      - {when: "ends[0] >= 2**31 and form.ends != 'literal' and element != 'bool'", kind: crash, reason: "A fed end is cut to int32, and it aborts."}
