"""What the rules report as a game goes on.

The fields of an event are public, except `private`: by seat, what that seat alone may see.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.cards import SEATS, Card, points
from games.rules.draw import Draw
from games.rules.round import Round, Trick
from games.rules.scoring import Scores


@dataclass(frozen=True)
class Event:
    type: str
    data: Mapping[str, Any] = field(default_factory=dict)
    round: int | None = None
    #: The seat that acted.
    seat: int | None = None
    #: The seats that the round, or the draw, waits for after this event.
    waiting_for: tuple[int, ...] = ()
    private: Mapping[int, Mapping[str, Any]] = field(default_factory=dict, repr=False)
    #: The server played this card, to finish a settled round.
    early_finish: bool = False


def drew(draw: Draw) -> Event:
    data = {"cards": list(draw.cards), "dealer": draw.dealer}
    return Event("drew", data, waiting_for=(draw.chooser,))


def seated(seat: int, draw: Draw) -> Event:
    data = {"to": draw.chooser, "cards": list(draw.cards), "dealer": draw.dealer}
    return Event("seated", data, seat=seat)


def dealt(round_: Round, batch: range) -> Event:
    data = {"dealer": round_.dealer, "passing": round_.passing, "batch": list(batch)}
    hands = {seat: {"hand": list(hand)} for seat, hand in enumerate(round_.dealt)}
    return _in(round_, "dealt", data, private=hands)


def passed(round_: Round, seat: int) -> Event:
    cards = {seat: {"cards": list(round_.passes[seat])}}
    return _in(round_, "passed", {}, seat=seat, private=cards)


def exchanged(round_: Round) -> Event:
    received = {seat: {"received": list(round_.received(seat))} for seat in range(SEATS)}
    return _in(round_, "exchanged", {}, private=received)


def played(round_: Round, seat: int, card: Card, *, early_finish: bool) -> Event:
    data = {"card": card, "hearts_broken": round_.hearts_broken}
    return _in(round_, "played", data, seat=seat, early_finish=early_finish)


def trick_taken(round_: Round, number: int, trick: Trick) -> Event:
    data = {
        "trick": number,
        "leader": trick.leader,
        "cards": list(trick.cards),
        "winner": trick.winner,
        "points": points(trick.cards),
    }
    return _in(round_, "trick_taken", data)


def round_ended(round_: Round) -> Event:
    return _in(round_, "round_ended", {"points": list(round_.points), "shooter": round_.shooter})


def scored(round_: Round, scores: Scores, totals: Scores) -> Event:
    return _in(round_, "scored", {"scores": list(scores), "totals": list(totals)})


def game_ended(winners: tuple[int, ...], totals: Scores) -> Event:
    return Event("game_ended", {"winners": list(winners), "totals": list(totals)})


def _in(round_: Round, type_: str, data: Mapping[str, Any], **more: Any) -> Event:
    return Event(type_, data, round_.number, waiting_for=round_.waiting_for, **more)
