"""The tools of a spec's author: a first spec, a smallest failing case, and a script for a bug report."""
