"interpolate: (new > 1).where(step, 0) -> (new > 1).where(step, 1)": The only index is 0, which a step of 1 also puts on the first pixel.
