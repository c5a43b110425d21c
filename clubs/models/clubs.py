"""The clubs."""
