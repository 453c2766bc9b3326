"_bits: places < 0 -> places < 1": No place value is 0.
"_bits: places < 0 -> places < 1 (2)": No place value is 0.
