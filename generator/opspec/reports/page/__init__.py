"""Results files, merged into one page."""
