"""What the notices about friends say."""
