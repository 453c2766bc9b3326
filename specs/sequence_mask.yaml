version: 1
op: sequence_mask
call: paddle.nn.functional.sequence_mask
pir: {pd_op.sequence_mask: {maxlen: {is: None if max_len == -1 else max_len}}}

inputs:
  x: {dtype: [int32, int64], shape: {ranks: [1, 2]}, values: {range: [0, 6]}, edges: [0, 6]}

attrs:
  maxlen: {values: [6, 9], optional: true}
  dtype: [int64, float32, bool]

targets:
  tensorrt:
    teller:
      - {when: maxlen is None, kind: not_implemented, reason: "Without a maxlen, the shape depends on the data."}
