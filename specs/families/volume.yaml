# An op on a batch of volumes, with the channels first or last.
version: 1
extends: also_float64

dims:
  batch: {min: 1, opt: 2, max: 3}
  depth: {min: 2, opt: 4, max: 5}
  height: {min: 3, opt: 5, max: 7}
  width: {min: 3, opt: 6, max: 8}

let:
  volume: "[depth, height, width]"

inputs:
  x: {dtype: float32, shape: {is: "[batch, 2] + volume if data_format == 'NCDHW' else [batch] + volume + [2]"}}

attrs:
  data_format: [NCDHW, NDHWC]
