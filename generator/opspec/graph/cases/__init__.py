"""From cases to a graph: drawing their data, and making their calls. Only build.py imports Paddle."""
