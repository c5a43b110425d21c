"""Turns. Every decision has one shape: pick `count` of `options`."""

import re
from collections.abc import Sequence
from typing import NamedTuple, Self

from games.rules.cards import parse_card
from games.rules.draw import parse_seat
from games.rules.house import STANDARD, Rules

Pick = tuple[str, ...]


class Turn(NamedTuple):
    """One decision of one player: past, open or still to come."""

    seat: int
    #: None for the choice of a seat.
    round: int | None = None
    #: The trick's number, or 0 for the pass.
    trick: int = 0

    @property
    def action(self) -> str:
        if self.round is None:
            return "seat"
        return "play" if self.trick else "pass"

    @property
    def id(self) -> str:
        # The id for choosing a seat names no seat, so that it is the same after the player has
        # moved.
        return "seat" if self.round is None else f"{self.round}.{self.trick}.{self.seat}"

    @classmethod
    def parse(cls, seat: int, turn_id: str) -> Self | None:
        """The turn that an id names, unless it cannot be one of this seat's."""
        if turn_id == "seat":
            return cls(seat)
        match = re.fullmatch(rf"([1-9][0-9]{{0,2}})\.(1?[0-9])\.{seat}", turn_id)
        return cls(seat, int(match[1]), int(match[2])) if match else None

    def parse_pick(self, pick: Sequence[str], rules: Rules = STANDARD) -> Pick:
        """A pick as typed, in its short form, or `Malformed`."""
        if self.round is None:
            return tuple(parse_seat(text, rules) for text in pick)
        return tuple(map(parse_card, pick))
