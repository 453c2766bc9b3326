"""A module for each command, with `main(arguments)` that returns the exit status."""
