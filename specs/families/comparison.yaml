# Two tensors of numbers that give one of bool.
version: 1
extends: binary_numeric

let:
  outranked: y.rank > x.rank > 0 and prod(x.shape) > 1

inputs:
  x:
    dtype: [float32, int32, int64, bool]

targets:
  lite:
    skip:
      - {when: (x.rank == 0) != (y.rank == 0), kind: crash, reason: It aborts on broadcasting a 0-D tensor.}
      - {when: 0 in x.shape, kind: crash, reason: "It broadcasts a size of 0 to -1, and aborts on allocating that."}
      - {when: outranked, kind: wrong_result, partial: true, reason: Where y has more axes it lines x up with the wrong ones and may read out of bounds.}
      - {when: outranked, kind: crash, partial: true, reason: It reads out of bounds where y has more axes than x.}
      - when: prod(x.shape) == prod(y.shape) < prod(broadcast_shape(x.shape, y.shape))
        kind: wrong_result
        reason: It does not broadcast two tensors that have as many elements.
