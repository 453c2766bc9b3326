"""`opspec new`: writing a first spec."""
