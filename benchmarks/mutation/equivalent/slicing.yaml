"slice_: not decrease_axis -> False": The slice is then reshaped to its own shape.
"roll: axis -> False (2)": The result is then reshaped to its own shape.
"_sliced: step < 0 -> step < 1": Paddle refuses a step of 0.
