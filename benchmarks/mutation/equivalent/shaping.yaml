"reshape: all((isinstance(size, int) and size for size in sizes)) -> False": The general path gives the same shape, with more layers.
"reshape: size > 0 -> size > 1": A size of 1 is replaced by 1.
"unsqueeze: [*sizes, 1] -> [*sizes, 2]": No axis lies past the last place, so this filler is never chosen.
"unsqueeze: [1, *sizes] -> [2, *sizes]": No axis lies before the first place, so this filler is never chosen.
"reshape: size < 0 -> size < 1": The general path gives the same shape, with more layers.
"reshape: not has_rest -> False": The general path gives the same shape, with more layers.
