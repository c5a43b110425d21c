from clubs.admin import clubs, contests, daily, friends, ladder

__all__ = ["clubs", "contests", "daily", "friends", "ladder"]
