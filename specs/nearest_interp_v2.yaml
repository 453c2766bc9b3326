# The legacy op, which alone takes align_corners; and volumes.
version: 1
op: nearest_interp_v2
call: legacy.nearest_interp_v2(X=x, out_d=out_d, out_h=out_h, out_w=out_w, align_corners=align_corners, interp_method=interp_method) -> Out
pir: pd_op.nearest_interp

dims: {batch: {min: 1, opt: 2, max: 3}, channels: {min: 1, opt: 3, max: 4}}
let:
  sizes: "[out_d, out_h, out_w][5 - x.rank:]"
  halfway: any([m > 1 and 2 * k * (n - 1) % (2 * m - 2) == m - 1 for n, m in zip(x.shape[2:], sizes) for k in range(m)])

inputs:
  x: {dtype: float32, shape: [[batch, channels, 7, 8], [batch, channels, 3, 7, 8]]}

attrs:
  out_d: {values: [5], when: x.rank == 5}
  out_h: [2, 13]
  out_w: [1, 11, 12]
  align_corners: [false, true]
  interp_method: nearest
