"""Reading a spec with its known faults, planning its cases, and making its teller tables."""
