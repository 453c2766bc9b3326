"round_: decimals < 0 -> decimals < 1": With no decimals the unit is 1, and both formulas only round.
"_integer_power: exponent < 0 -> False": The teller admits no integer to a power of -1 or less.
"_integer_power: exponent == 1 -> False": The general step then multiplies x by a power of 0, which is 1 even where the square overflows.
