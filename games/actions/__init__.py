"""The only code that writes a table. Every action goes through `change.changing`."""
