"""A saved model: its ops and values as plain data, and copies of its parts."""
