"""What every other package uses: cases, rules and outcomes, the installed targets, errors and files."""
