"""The memory aid: what a player who forgot nothing would know about a round.

It uses the cards that were played and the player's own, and never another hand.
"""

from games.rules.cards import QUEEN_OF_SPADES, SUITS, Card, Cards, in_order, suit
from games.rules.round import Round
from games.rules.sight import Json


def memory_aid(round_: Round, seat: int) -> Json:
    hand, players = round_.hand(seat), round_.rules.form.players
    return {
        "round": round_.number,
        "suits": [_suit(round_, name, hand) for name in SUITS],
        "queen": _queen(round_, seat, hand),
        "passed": [
            {"card": card, "to": to, "played": card in round_.plays}
            for card, to in _passed_to(round_, seat).items()
        ],
        "received": [
            {"card": card, "by": (seat - step) % players, "played": card in round_.plays}
            for card, step in zip(round_.received(seat), _steps(round_), strict=False)
        ],
        "could_shoot": _could_shoot(round_),
    }


def _suit(round_: Round, name: str, hand: Cards) -> Json:
    form = round_.rules.form
    gone = in_order(card for card in round_.plays if suit(card) == name)
    held = sum(suit(card) == name for card in hand)
    void = {
        (trick.leader + place) % form.players
        for trick in round_.tricks
        for place, card in enumerate(trick.cards)
        if suit(trick.cards[0]) == name != suit(card)
    }
    return {
        "suit": name,
        "gone": list(gone),
        "out": sum(suit(card) == name for card in form.deck) - len(gone) - held,
        "void": sorted(void),
    }


def _queen(round_: Round, seat: int, hand: Cards) -> Json:
    for trick in round_.tricks:
        if QUEEN_OF_SPADES in trick.cards:
            return {"place": "table" if trick.winner is None else "taken", "seat": trick.winner}
    if QUEEN_OF_SPADES in hand:
        return {"place": "hand", "seat": seat}
    return {"place": "out", "seat": _passed_to(round_, seat).get(QUEEN_OF_SPADES)}


def _steps(round_: Round) -> tuple[int, ...]:
    return round_.rules.form.pass_steps.get(round_.passing, ())


def _passed_to(round_: Round, seat: int) -> dict[Card, int]:
    passed = zip(round_.passes[seat], _steps(round_), strict=False)
    return {card: (seat + step) % round_.rules.form.players for card, step in passed}


def _could_shoot(round_: Round) -> list[int]:
    """Everybody until a point is taken, then that side, and nobody once two sides have points."""
    takers = round_.rules.form.sides_with(round_.points)
    if round_.rules.moon == "off" or len(takers) > 1:
        return []
    return list(takers[0] if takers else round_.rules.form.seats)
