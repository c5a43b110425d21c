"""What the notices about contests say."""
