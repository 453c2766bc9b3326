- op : max
  args : (Tensor x, IntArray axis, bool keepdim)

- op : mean
  args : (Tensor x, IntArray axis, bool keepdim)
