"""The teller: which ops may enter a target, as a table that can be run."""
