version: 1
op: rotary_embedding
extends: heads
call: legacy.fused_rotary_position_embedding(q=q, k=k, v=v, sin=sin, cos=cos, position_ids=position_ids,
  use_neox_rotary_style=use_neox_rotary_style, time_major=time_major, rotary_emb_base=rotary_emb_base) -> out_q, out_k, out_v
pir: pd_op.fused_rotary_position_embedding
reference: |
  depth = q.shape[3]
  if sin is None:
    rates = rotary_emb_base ** (paddle.cast(paddle.arange(depth) // 2, 'float32') * (-2 / depth))
    steps = paddle.cumsum(paddle.ones_like(q[:, 0, 0, :1] if time_major else q[0, :, 0, :1], 'float32'), 0) - 1
    sin, cos = paddle.cast(paddle.sin(steps * rates), q.dtype), paddle.cast(paddle.cos(steps * rates), q.dtype)
  tables = [paddle.reshape(table, [-1, depth]) for table in [sin, cos]]
  tables = [paddle.unsqueeze(table, 0) if position_ids is None else table[position_ids] for table in tables]
  sin, cos = [paddle.unsqueeze(paddle.transpose(table, [1, 0, 2]) if time_major else table, 2) for table in tables]
  if use_neox_rotary_style:
    turned = [paddle.flatten(paddle.stack([-x[..., 1::2], x[..., ::2]], -1), 3) for x in [q, k, v]]
  else:
    turned = [paddle.concat([-x[..., depth // 2:], x[..., :depth // 2]], -1) for x in [q, k, v]]
  return [q * cos + turned[0] * sin, k * cos + turned[1] * sin, v * cos + turned[2] * sin]

dims:
  # A float32 angle of hundreds has lost the digits that its sine needs.
  tokens: {min: 1, opt: 5, max: 9, real: [16, 33]}

let:
  key_heads: [4, 2]
  leading: "[tokens, batch] if time_major else [batch, tokens]"
  rows: tokens if position_ids is None else 40

inputs:
  q: {dtype: float32, shape: {is: "leading + [4, depth]"}}
  k: &key {dtype: float32, shape: {is: "leading + [key_heads, depth]"}}
  v: *key
  sin: {dtype: float32, shape: {expr: "[[rows, depth], [1, rows, 1, depth]]"}, values: {range: [-1, 1]}, optional: true}
  cos: {dtype: float32, shape: {same_as: sin}, values: {range: [-1, 1]}, when: sin is not None}
  position_ids: {dtype: int64, shape: [[batch, tokens]], values: {range: [0, 39]}, optional: true}

attrs:
  # With true, neighbours make a pair. With false, an element pairs with its like in the other half.
  use_neox_rotary_style: [true, false]
  time_major: [false, true]
  rotary_emb_base: [10000.0, 500.0]

require:
  - sin is not None or (position_ids is None and use_neox_rotary_style)
