- op : max (reduce_max)
  int_array :
    axis : {support_tensor : true}

- op : mean (reduce_mean)
