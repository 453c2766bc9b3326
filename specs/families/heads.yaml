# A fused op of a language model, on tensors with the axes batch, token, head and depth. It has a kernel only for GPUs.
version: 1

dims:
  batch: {min: 1, opt: 2, max: 3}
  tokens: {min: 1, opt: 5, max: 9, real: [16, 197]}

let:
  depth: [8, 16]

targets:
  tensorrt:
    teller:
      - {when: "any(q.dynamic[2:])", kind: not_implemented, reason: The number of heads and their depth must be fixed.}
