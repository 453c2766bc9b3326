"""One YAML spec per Paddle operator, expanded into converter tests and teller tables."""
