"_along: x.raised(1) -> x.raised(2)": The one element is scanned and made 0-D again, whatever the rank between.
