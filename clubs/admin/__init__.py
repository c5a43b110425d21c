from clubs.admin import clubs, contests, daily, friends

__all__ = ["clubs", "contests", "daily", "friends"]
