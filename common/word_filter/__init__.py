"""Refusing offensive words in the text that strangers see. docs/moderation.md describes it."""
