"""From specs to tests: first drafts of specs, generated suites, the pytest plugin and exports."""
