"""The web game's pages. They only read: whatever changes something goes through the API."""
