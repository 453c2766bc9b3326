"pool2d: adaptive and pooling_type == 'max' -> False": The teller declines every op that takes this branch.
"max_pool2d_with_index: -1 -> -2 (2)": Any negative index takes the fill.
"_adaptive_mean: reduce('SUM', (index > -1).cast(x.dtype), [1], False) -> reduce('SUM', (index > -1).cast(x.dtype), [1], True)": The lengths are reshaped afterwards.
"pool2d: fixed and (exclusive or all((after <= before for before, after in fixed))) -> False": The general path gives the same result, with more layers.
"pool2d: exclusive or all((after <= before for before, after in fixed)) -> exclusive and all((after <= before for before, after in fixed))": The general path gives the same result, with more layers.
"pool2d: after <= before -> after < before": The general path gives the same result, with more layers.
"_fixed: isinstance(before, Value) or isinstance(after, Value) -> True": The general path gives the same result, with more layers.
"_fixed: not ceil_mode and stride > 1 and (max(dim, 1) + before + after < taps) -> not ceil_mode or stride > 1 or max(dim, 1) + before + after < taps": The general path gives the same result, with more layers.
"_fixed: max(dim, 1) + before + after -> max(dim, 1) + before - after": The general path gives the same result, with more layers.
"_fixed: max(dim, 1) + before -> max(dim, 1) - before": The general path gives the same result, with more layers.
"_fixed: may_overhang or max(before, end) >= taps -> True": The general path gives the same result, with more layers.
"_slide: True -> False": The default serves only a maximum, or a layer with no padding.
