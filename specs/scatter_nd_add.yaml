version: 1
op: scatter_nd_add
extends: [indexed, not_in_paddle_trt]
call: paddle.scatter_nd_add
pir: pd_op.scatter_nd_add

let:
  depth: {range: [1, x.rank]}
  along: range(depth)

inputs:
  x: {dtype: [float32, int32, int64], shape: {ranks: [3, 1]}}
  index: {shape: {expr: "[[picks, depth], [depth], [2, picks, depth], [0, depth]]"}}
  updates: {dtype: {same_as: x}, shape: {is: "index.shape[:-1] + x.shape[depth:]"}}

targets:
  lite:
    skip:
      - {when: element == 'float64', kind: wrong_result, reason: Paddle-Lite reads float64 as another dtype.}
      - {when: x.rank == 1, kind: crash, reason: It aborts on an input of rank 1.}
      - {when: empty, kind: crash, reason: "It divides by the number of indices, even if there are none."}
