# A chain that one of Paddle Inference's passes fuses on the CPU. The domains hold what the pass takes.
# A pinned case changes one thing, for which the pass must leave the chain alone or take more care.
version: 1
stress: false

dims:
  batch: {min: 1, opt: 2, max: 3}

attrs:
  # Whether the result in the middle, y, has a second reader.
  shared: false

require:
  - case.precision == 'fp32'
