"scale: scale.held is None -> True": A known scale is then cast in the network instead of in NumPy, and both drop its fraction.
