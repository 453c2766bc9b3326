"""Known faults as findings: each with a case that shows it, and as a bug report."""
