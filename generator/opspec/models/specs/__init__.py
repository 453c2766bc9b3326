"""Specs from the ops of a saved model, with a pinned case for each way in which the model uses an op."""
