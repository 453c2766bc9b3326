"""The pages of findings in docs/."""
