"""From a case to its verdict: running it, comparing it with Paddle, and applying rules and records."""
