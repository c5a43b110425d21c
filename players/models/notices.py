"""How a player is reached, and what they are owed."""
