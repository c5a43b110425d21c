"""Standing orders: the card that a player's instructions name, from what that player knows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from games.rules.cards import (
    DECK,
    HEARTS,
    JACK_OF_DIAMONDS,
    QUEEN_OF_SPADES,
    SUITS,
    Card,
    Cards,
    parse_card,
    rank,
    suit,
)
from games.rules.round import Round, winning_card

#: What a `follow` list may hold besides cards.
FOLLOW_WORDS = ("duck", "highest", "lowest")
MOON_GUARD_HEARTS = 4

#: The lists for one round: `follow` (by suit led), `discard` and `lead`, each optional.
Lists = Mapping[str, Any]

_HIGH_TO_LOW = DECK[::-1]
#: A habit is a set of ready-made lists, which are tried after the player's own.
HABITS: Mapping[str, Lists] = {
    "brisk": {
        "follow": dict.fromkeys(SUITS, ("duck",)),
        "discard": (
            *(QUEEN_OF_SPADES, "AS", "KS"),
            *(card for card in _HIGH_TO_LOW if suit(card) == HEARTS),
            *_HIGH_TO_LOW,
        ),
    }
}


def parse_follow_entry(text: str) -> str:
    word = text.strip().lower()
    return word if word in FOLLOW_WORDS else parse_card(text)


@dataclass(frozen=True)
class Orders:
    forced: bool = False
    moon_guard: bool = True
    delay_seconds: int = 0
    #: For every round that `rounds` does not name.
    default: Lists = field(default_factory=dict)
    #: By round number, as a string.
    rounds: Mapping[str, Lists] = field(default_factory=dict)
    #: One of `HABITS`. It holds in every round, and includes `forced`.
    habit: str | None = None

    def card(self, round_: Round) -> Card | None:
        """What these orders play for the seat that is to play, or None if the player is asked."""
        lists = self.rounds.get(str(round_.number), self.default)
        if not (self.forced or self.habit or lists):
            return None
        legal = round_.legal_cards()
        if (self.forced or self.habit) and equivalent(legal, round_):
            return legal[0]
        if self.moon_guard and _moon_threatens(round_):
            return None
        habit = HABITS[self.habit] if self.habit else {}
        named = (*_named(lists, legal, round_), *_named(habit, legal, round_))
        return next((card for card in named if card in legal), None)


def equivalent(legal: Cards, round_: Round) -> bool:
    """Whether it cannot matter which of the legal cards is played.

    They must be of one suit and be worth the same points, and every card between them must be in
    the player's own hand or in a finished trick.
    """
    if len({(suit(card), _worth(card, round_)) for card in legal}) > 1:
        return False
    low, high = legal[0], legal[-1]
    between = {c for c in DECK if suit(c) == suit(low) and rank(low) < rank(c) < rank(high)}
    return between <= set(round_.hand(round_.to_play)).union(*round_.taken)


def _worth(card: Card, round_: Round) -> int:
    jack = round_.rules.jack_of_diamonds if card == JACK_OF_DIAMONDS else 0
    return jack + round_.rules.form.values.get(card, 0)


def _moon_threatens(round_: Round) -> bool:
    takers = [seat for seat, points in enumerate(round_.points) if points]
    if round_.rules.moon == "off" or len(takers) != 1 or takers[0] == round_.to_play:
        return False
    return sum(suit(card) == HEARTS for card in round_.taken[takers[0]]) >= MOON_GUARD_HEARTS


def _named(lists: Lists, legal: Cards, round_: Round) -> Iterable[Card | None]:
    """The cards that the list for this position names, in order."""
    trick = round_.tricks[-1].cards
    if not trick:
        return tuple(lists.get("lead", ()))
    led = suit(trick[0])
    if suit(legal[0]) != led:
        return tuple(lists.get("discard", ()))
    losers = [card for card in legal if rank(card) < rank(winning_card(trick))]
    words = {
        "duck": QUEEN_OF_SPADES
        if QUEEN_OF_SPADES in losers
        else max(losers, key=rank, default=None),
        "highest": legal[-1],
        "lowest": legal[0],
    }
    return (words.get(entry, entry) for entry in lists.get("follow", {}).get(led, ()))
