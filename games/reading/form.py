"""What follows from a table's players, partners and card values, so that no client works it out."""

from functools import lru_cache

from games.rules.cards import SUITS, suit
from games.rules.house import Rules
from games.rules.sight import Json


@lru_cache
def form_of(rules: Rules) -> Json:
    """The answer is shared between callers, so it must not be changed.

    It names no card. A card's name in a view always means a card that the viewer has seen.
    """
    form = rules.form
    by_suit = {letter: [card for card in form.deck if suit(card) == letter] for letter in SUITS}
    return {
        "standard": rules.is_standard_form,
        "sides": [list(side) for side in form.sides],
        "hand_size": form.hand_size,
        "all_points": form.all_points,
        "suits": [
            {
                "suit": letter,
                "ranks": "".join(card[0] for card in cards),
                "points": [form.points([card]) for card in cards],
            }
            for letter, cards in by_suit.items()
        ],
    }
