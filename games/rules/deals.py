"""Deals that anybody can check: every deck follows from a secret committed to beforehand."""

import hashlib
import hmac
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from games.rules.cards import DECK, HAND_SIZE, SEATS, Cards, in_order, parse_card
from games.rules.errors import Malformed

#: Cards by seat.
Hands = tuple[Cards, ...]


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def parse_deal(hands: Sequence[Sequence[str]]) -> Hands:
    """Typed hands as a deal, or `Malformed` unless they share out the whole deck evenly."""
    if [len(hand) for hand in hands] != [HAND_SIZE] * SEATS:
        raise Malformed(f"A deal is {SEATS} hands of {HAND_SIZE} cards.")
    deal = tuple(in_order(map(parse_card, hand)) for hand in hands)
    [(card, copies)] = Counter(card for hand in deal for card in hand).most_common(1)
    if copies > 1:
        raise Malformed(f"{card} is dealt more than once.")
    return deal


@dataclass(frozen=True)
class Deals:
    """The source of a table's cards. `prepared` deals take the place of the first rounds'."""

    secret: bytes = field(repr=False)
    entropy: tuple[str, ...] = ()
    prepared: tuple[Hands, ...] = field(default=(), repr=False)

    def deck(self, label: str) -> Cards:
        prefix = f"{','.join(self.entropy)}|{label}|"
        return tuple(
            sorted(DECK, key=lambda c: hmac.digest(self.secret, (prefix + c).encode(), "sha256"))
        )

    def draw(self) -> Cards:
        """One open card for each seat."""
        return self.deck("draw")[:SEATS]

    def is_prepared(self, round_number: int) -> bool:
        return round_number <= len(self.prepared)

    def hands(self, round_number: int, dealer: int) -> Hands:
        """Deal one card at a time, clockwise from the dealer's left."""
        if self.is_prepared(round_number):
            return self.prepared[round_number - 1]
        deck = self.deck(str(round_number))
        return tuple(in_order(deck[(seat - dealer - 1) % SEATS :: SEATS]) for seat in range(SEATS))
