version: 1
op: p_norm
extends: also_float64
call: paddle._C_ops.p_norm(x, porder, axis, epsilon, keepdim, asvector)
pir: pd_op.p_norm

dims:
  batch: {min: 1, opt: 2, max: 4}
  width: {min: 1, opt: 5, max: 7}

inputs:
  x:
    dtype: float32
    shape: [[], [width], [batch, 3, width], [0, 3]]
    # The square of 300 overflows half precision.
    edges: [0, -300]

attrs:
  porder: [2.0, 1.0, 0.0, 3.0, 0.5, -1.0, .inf, -.inf]
  axis: {expr: "[-1, 0] + ([1] if x.rank > 2 else [])"}
  epsilon: 1.0e-12
  keepdim: [false, true]
  asvector: [false, true]

skip:
  - {when: x.rank == 0 and not asvector, kind: reference,
     reason: "Paddle reads the size of the axis from outside the shape of a 0-D tensor, and gives garbage or aborts."}
