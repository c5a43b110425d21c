"""The bots: one seat's view and a seed in, a pick out. No Django, and no way to peek."""

from games.bots.levels import LEVELS, can_play, choose, choose_safely, levels_for, prepare

__all__ = ["LEVELS", "can_play", "choose", "choose_safely", "levels_for", "prepare"]
