"""The fault harness: `python -m tests.faults --help`, and docs/faults.md."""
