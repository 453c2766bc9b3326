version: 1
op: einsum
call: paddle._C_ops.einsum(x, equation)[:1]
pir: pd_op.einsum

dims:
  batch: {min: 1, opt: 2, max: 4}
  rows: {min: 1, opt: 3, max: 6}
  inner: {min: 1, opt: 4, max: 9}

let:
  # Each is an equation and the shapes of its operands.
  # The op gets no ellipsis, no implicit result and no third operand: paddle.einsum rewrites those.
  problem:
    expr: >-
      [['ij->ji', [rows, inner]], ['bij->j', [batch, rows, inner]], ['ij->', [rows, inner]],
      ['ii->', [3, 3]], ['ibi->bi', [3, batch, 3]], ['iii->i', [3, 3, 3]],
      ['i,i->', [inner], [inner]], ['i,j->ij', [rows], [inner]], [',ij->ji', [], [rows, inner]],
      ['ij,jk->ik', [rows, inner], [inner, 5]], ['ij,kl->ki', [rows, inner], [5, 2]], ['ij,jj->i', [rows, 3], [3, 3]],
      ['iij,j->i', [3, 3, inner], [inner]],
      ['bihd,bjhd->bhij', [batch, rows, 2, inner], [batch, 5, 2, inner]],
      ['bij,bjk->bik', [1, rows, inner], [batch, inner, 5]], ['ij,ij->i', [rows, inner], [rows, 1]],
      ['ij,jk->ik', [0, inner], [inner, 5]], ['ij,jk->ik', [rows, 0], [0, 5]]]
  weighted: {expr: "[False, True] if problem[0] == 'ij,jk->ik' else [False]"}

inputs:
  x:
    count: {is: len(problem) - 1}
    dtype: float32
    shape: {is: "problem[item + 1]"}
    form: {is: "'parameter' if weighted and item == 1 else 'feed'"}

attrs:
  equation: {is: "problem[0]"}

cases:
  - {x: {dtype: float64}}

skip:
  - {when: "equation == 'iij,j->i'", kind: reference, reason: "Once it has taken a diagonal, Paddle counts the axes to sum as if it had not, and raises."}

targets:
  tensorrt:
    teller:
      - {when: "x[0].dtype == 'float64'", kind: not_supported, reason: TensorRT has no 64-bit float.}
