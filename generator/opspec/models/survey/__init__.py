"""`opspec tell`: a teller table applied to a saved model."""
