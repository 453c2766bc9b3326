"""Wrong converters, each with one slip of the kind that people make."""
