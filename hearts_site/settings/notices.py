"""Notices and their channels."""
