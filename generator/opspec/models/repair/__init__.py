"""`opspec repair`: from a model that a target gets wrong to a file that works."""
