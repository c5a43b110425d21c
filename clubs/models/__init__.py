from clubs.models import club_games, clubs, contests, daily, friends

__all__ = ["club_games", "clubs", "contests", "daily", "friends"]
