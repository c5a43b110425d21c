"""Hearts at many tables at once, in NumPy, for training and search. Tested against the rules."""
