"""The ways in which the unseen cards may lie, given all that a seat has seen."""

from random import Random

import numpy as np

from games.bots.engine import bits
from games.bots.engine.tables import HAND, PLAYED, VOIDS, Tables, table_at
from games.bots.position import Position
from games.rules.cards import HAND_SIZE, SEATS


def worlds(position: Position, most: int, random: Random) -> Tables:
    """The table with all four hands: every possible world, or `most` drawn evenly from them.

    Worlds are counted and then looked up by number, so no draw is ever thrown away.
    """
    table = table_at(position)
    others = [(position.seat + step) % SEATS for step in range(1, SEATS)]
    possible = _possible(position, table)
    cards = [bits.BIT[card] for card in position.unseen]
    holders = [[bool(possible[seat] & card) for seat in others] for card in cards]
    room = [HAND_SIZE - int(table.piles[PLAYED, seat, 0]).bit_count() for seat in others]

    # ways[n, a, b]: how many ways the first n cards can lie, a of them with the first opponent
    # and b with the second. Index -1 stays empty, and stands for a hand that is already full.
    ways = np.zeros((len(cards) + 1, HAND_SIZE + 2, HAND_SIZE + 2), np.int64)
    ways[0, 0, 0] = 1
    for before, after, (first, second, third) in zip(ways, ways[1:], holders, strict=False):
        after[1:-1] += first * before[:-2]
        after[:, 1:-1] += second * before[:, :-2]
        after += third * before
    total = int(ways[-1, room[0], room[1]])
    if not total:
        raise ValueError("No deal fits the cards that have been played.")

    numbers = np.array(random.sample(range(total), min(most, total)))
    hands = np.zeros((len(others), len(numbers)), np.int64)
    a, b = np.full_like(numbers, room[0]), np.full_like(numbers, room[1])
    for card, before, (first, second, _) in zip(
        cards[::-1], ways[-2::-1], holders[::-1], strict=True
    ):
        with_first, with_second = first * before[a - 1, b], second * before[a, b - 1]
        past_first, past_second = numbers >= with_first, numbers >= with_first + with_second
        numbers -= past_first * with_first + past_second * with_second
        chosen = np.array([~past_first, past_first & ~past_second, past_second])
        hands |= card * chosen
        a, b = a - chosen[0], b - chosen[1]

    tables = table.take(np.zeros(len(numbers), np.int64))
    tables.piles[HAND, others] = hands
    return tables


def _possible(position: Position, table: Tables) -> list[int]:
    """By seat, the cards that it may still hold."""
    rules = position.rules
    possible = [bits.ALL & ~int(voids) for voids in table.piles[VOIDS, :, 0]]
    for step in range(1, SEATS):
        for seat in set(range(SEATS)) - {(position.seat + step) % SEATS}:
            possible[seat] &= ~int(table.gave[step, position.seat, 0])

    # Whoever plays a card that is allowed only for want of any other has shown that want.
    breakers = bits.HEARTS | bits.QUEEN * rules.queen_breaks_hearts
    broken = not rules.must_break_hearts
    for number, trick in enumerate(position.tricks):
        for place, card in enumerate(map(bits.BIT.__getitem__, trick.cards)):
            seat = (trick.leader + place) % SEATS
            # A point card played in following suit shows a want in that suit alone.
            scope = bits.SUIT[trick.cards[0][1]] if place else 0
            if number == 0 and card & bits.PENALTIES and not rules.points_on_first_trick:
                possible[seat] &= bits.PENALTIES | (~scope if card & scope else 0)
            if place == 0 and card & bits.HEARTS and not broken:
                possible[seat] &= bits.HEARTS | bits.QUEEN * rules.lead_hearts_instead_of_queen
            broken |= bool(card & breakers)
    return possible
