"""From cases and tables to files."""
