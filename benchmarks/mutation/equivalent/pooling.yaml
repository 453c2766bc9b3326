"pool2d: adaptive and pooling_type == 'max' -> False": The teller declines every op that takes this branch.
"max_pool2d_with_index: -1 -> -2 (2)": Any negative index takes the fill.
"_adaptive_mean: reduce('SUM', (index > -1).cast(x.dtype), [1], False) -> reduce('SUM', (index > -1).cast(x.dtype), [1], True)": The lengths are reshaped afterwards.
