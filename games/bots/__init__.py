"""The bots: one seat's view and a seed in, a pick out. No Django, and no way to peek."""

from games.bots.levels import LEVELS, choose, choose_safely, prepare

__all__ = ["LEVELS", "choose", "choose_safely", "prepare"]
