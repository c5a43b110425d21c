"""The bots: one seat's view and a seed in, a pick out. No Django, and no way to peek."""

from games.bots.forms import CannotPlay
from games.bots.levels import (
    LEVELS,
    can_play,
    choose,
    choose_safely,
    levels_for,
    prepare,
    require_level,
)

__all__ = [
    "LEVELS",
    "CannotPlay",
    "can_play",
    "choose",
    "choose_safely",
    "levels_for",
    "prepare",
    "require_level",
]
