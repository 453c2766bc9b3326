"""How many mechanical faults in the bundled converters the suites catch."""
