"""`opspec generate`: writing suites, teller tables and plans."""
