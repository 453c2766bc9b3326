"""`opspec verify`: a saved model on a target, compared with Paddle op by op."""
