"""Receivers of `games.signals`: each topic's part in what happens to an account."""

from clubs.accounts import clubs, contests, daily, friends, ladder

__all__ = ["clubs", "contests", "daily", "friends", "ladder"]
