"""Rewriting a saved program. Both a pack of cases and a model go through this on their way to a target."""
