"""Signing up and in, passwords and addresses. The API and the mailed pages are doors onto this."""
