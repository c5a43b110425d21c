from clubs.models import club_games, clubs, contests, daily, friends, ladder

__all__ = ["club_games", "clubs", "contests", "daily", "friends", "ladder"]
