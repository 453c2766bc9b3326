"""The pytest plugin, which makes a test of each case on each target."""
