"""Duplicate matches between levels and outside programs, played by the real rules."""
