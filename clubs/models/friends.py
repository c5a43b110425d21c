"""The friends."""
