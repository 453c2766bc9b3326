"""What a run leaves behind: the results file, the summary, the HTML page and bug reports."""
