from clubs.models import clubs, contests, daily, friends

__all__ = ["clubs", "contests", "daily", "friends"]
