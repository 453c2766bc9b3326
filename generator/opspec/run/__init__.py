"""Running cases: workers, comparison, verdicts and the pytest plugin."""
