version: 1

let:
  fixed: not any(x.dynamic[2:])
  grows: any([count > size for size, count in zip(plane, output_size)])
  ragged: not grows and any([size % count > 1 for size, count in zip(plane, output_size)])

attrs:
  output_size: {values: [[1, 1], [1, 2], [2, 1], [7, 2], [2, 3], [4, 5], [9, 11]]}
