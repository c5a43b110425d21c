"""What the notices about clubs say."""
