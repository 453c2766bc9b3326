"""The helpers that the bundled converters are written with."""
