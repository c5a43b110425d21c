"""Hearts itself: immutable, and free of Django, the clock and global randomness."""
