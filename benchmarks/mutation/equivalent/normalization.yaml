"_by_channel: x.rank < 4 or None in weights -> True": The general path gives the same result, with more layers.
"_by_channel: x.rank < 4 -> x.rank < 5": The general path gives the same result, with more layers.
"_by_channel: x.rank < 4 -> x.rank > 4": TensorRT-RTX builds the scale layer for lower ranks too, and both paths give the same result.
