"""Accounts, mail, the cache and rate limits."""
