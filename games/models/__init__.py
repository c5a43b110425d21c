"""What is stored. Only `games.actions` writes it."""

from games.models.history import By, Event, Round, Score, Trick
from games.models.table import LIVE, Seat, Status, Table, Visibility

__all__ = [
    "LIVE",
    "By",
    "Event",
    "Round",
    "Score",
    "Seat",
    "Status",
    "Table",
    "Trick",
    "Visibility",
]
