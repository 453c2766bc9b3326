"""The results of a run: the file that holds them, and the summary in the terminal."""
