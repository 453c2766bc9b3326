"_top: 1 if isinstance(k, Value) else k -> 2 if isinstance(k, Value) else k": The tensor k then takes the place of this number.
