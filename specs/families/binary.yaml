# Two tensors that broadcast. Either may be a weight.
version: 1

let:
  weighted: form.x == 'parameter' or form.y == 'parameter'

inputs:
  x:
    shape: {ranks: [0, 1, 2, 4]}
    form: [feed, parameter]
  y:
    dtype: {same_as: x}
    shape: {broadcasts_with: x}
    form: [feed, parameter]

require:
  - form.x == 'feed' or form.y == 'feed'
  - not case.in_place or broadcast_shape(x.shape, y.shape) == x.shape
