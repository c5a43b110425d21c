"""The contests."""
