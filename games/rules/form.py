"""The form of a game: how many play, with which cards, worth what, and on whose side."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from games.rules.cards import (
    CLUBS,
    DECK,
    HEARTS,
    POINTS,
    RANKS,
    SEATS,
    SUITS,
    Card,
    Cards,
    in_order,
    suit,
)

#: By the number of players, the cards that are taken out so that the deck divides evenly.
LEFT_OUT: Mapping[int, Cards] = {3: ("2D",), 4: (), 5: ("2C", "2D"), 6: ("2C", "3C", "2D", "2S")}
PASS_SIZE = 3

FEWEST_PLAYERS, MOST_PLAYERS = min(LEFT_OUT), max(LEFT_OUT)
MOST_TRICKS = len(DECK) // FEWEST_PLAYERS
MOST_FOR_A_CARD = 50
#: No round holds more.
MOST_POINTS = MOST_FOR_A_CARD * len(DECK)


class CardPoints(Mapping[Card, int]):
    """What some cards are worth. Unlike a dictionary, it cannot change, and it can be hashed."""

    def __init__(self, values: Mapping[Card, int]) -> None:
        self._values = {card: values[card] for card in in_order(values)}

    def __getitem__(self, card: Card) -> int:
        return self._values[card]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(tuple(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


STANDARD_VALUES = CardPoints({})
BLACK_MARIA = CardPoints({"KS": 10, "AS": 7})
SPOT = CardPoints({rank + HEARTS: spots for spots, rank in enumerate(RANKS, 2)} | {"QS": 25})


class Form:
    """All that follows from the players, the partners and the card values, worked out once."""

    def __init__(
        self,
        players: int = SEATS,
        teams: bool = False,
        card_points: Mapping[Card, int] = STANDARD_VALUES,
    ) -> None:
        self.players = players
        self.seats = range(players)
        self.left_out = LEFT_OUT[players]
        #: Lowest to highest, as the draw ranks them.
        self.deck: Cards = tuple(card for card in DECK if card not in self.left_out)
        #: Also the number of tricks in a round.
        self.hand_size = len(self.deck) // players
        self.opening_card = next(card for card in self.deck if suit(card) == CLUBS)

        worth = {**POINTS, **card_points}
        #: The penalty cards, and what each is worth.
        self.values: Mapping[Card, int] = {c: worth[c] for c in self.deck if worth.get(c)}
        self.all_points = sum(self.values.values())

        #: For each direction that this many can pass in, how many seats clockwise each card goes.
        self.pass_steps = _pass_steps(players)
        across = ("across",) if "across" in self.pass_steps else ()
        #: The cycle of passes, unless the table agrees on another.
        self.passing = ("left", "right", *across, "hold")

        count = players // 2 if teams else players
        #: The seats that are scored as one. Without partners, each seat is a side of its own.
        self.sides = tuple(tuple(self.seats[first::count]) for first in range(count))
        #: By seat, the side that it is on.
        self.side_of = tuple(self.sides[seat % count] for seat in self.seats)

    def to_json(self) -> dict[str, Any]:
        """It names no card. A card's name in a view always means one that the viewer has seen."""
        by_suit = {letter: [card for card in self.deck if suit(card) == letter] for letter in SUITS}
        return {
            "sides": [list(side) for side in self.sides],
            "hand_size": self.hand_size,
            "all_points": self.all_points,
            "suits": [
                {
                    "suit": letter,
                    "ranks": "".join(card[0] for card in cards),
                    "points": [self.points([card]) for card in cards],
                }
                for letter, cards in by_suit.items()
            ],
        }

    def points(self, cards: Iterable[Card]) -> int:
        values = self.values
        return sum([values[card] for card in cards if card in values])

    def pooled(self, numbers: Sequence[int]) -> tuple[int, ...]:
        """For each seat, the sum of its side's numbers."""
        return tuple(sum(numbers[seat] for seat in side) for side in self.side_of)

    def sides_with(self, holdings: Sequence[object]) -> list[tuple[int, ...]]:
        """The sides that have anything, given each seat's points or tricks."""
        return [side for side in self.sides if any(holdings[seat] for seat in side)]


def _pass_steps(players: int) -> Mapping[str, tuple[int, ...]]:
    steps = {"left": (1,) * PASS_SIZE, "right": (players - 1,) * PASS_SIZE}
    if players % 2 == 0:
        steps["across"] = (players // 2,) * PASS_SIZE
    if players == PASS_SIZE + 1:
        steps["scatter"] = tuple(range(1, players))
    return steps
