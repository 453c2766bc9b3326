"""`opspec explore`: random graphs of the specs' ops, and a spec for each new cause of failure."""
