"""Which targets are installed, and what is known of each without importing its converter."""
