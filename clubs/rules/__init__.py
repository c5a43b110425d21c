"""How a contest is drawn and scored. No Django, and no randomness but what is passed in."""
