"scale: scale.held is None -> True": A known scale is then cast as a constant instead of as a number, and both drop its fraction.
