"softmax: x.rank > 1 -> False (2)": The result is then reshaped to the shape that it has.
"softmax: x.rank > 1 -> x.rank > 2 (2)": A result of two axes is then reshaped to the shape that it has.
