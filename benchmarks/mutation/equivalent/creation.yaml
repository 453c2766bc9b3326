"empty: constant(network, 0, dtype) -> constant(network, 1, dtype)": What an empty tensor holds is unspecified.
