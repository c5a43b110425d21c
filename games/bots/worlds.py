"""Worlds: the ways in which the unseen cards may lie, given all that a seat has seen."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.bots.engine import bits
from games.bots.engine.bits import Floats, Ints
from games.bots.engine.tables import HAND, PLAYED, RECEIVED, VOIDS, Tables, table_at
from games.bots.network import best
from games.bots.position import Position
from games.rules.cards import HAND_SIZE, SEATS


class Worlds(NamedTuple):
    #: The seat's table, with all four hands.
    tables: Tables
    #: How much each counts. They add up to 1.
    weights: Floats


def worlds(
    position: Position, most: int, random: Random, odds: Floats | None = None, times: int = 1
) -> Worlds:
    """Every possible world, or `most` of them drawn by their likelihood.

    `odds` says, by opponent and card index, how likely each holder is. Without it all worlds are
    equally likely. The whole draw is made `times` over, each time afresh.
    """
    table, draws = table_at(position), np.random.default_rng(random.getrandbits(64))
    others = [(position.seat + step) % SEATS for step in range(1, SEATS)]
    cards = np.array([bits.INDEX[card] for card in position.unseen])
    allowed = np.array(_possible(position, table))[others, None] >> cards & 1
    likely = allowed if odds is None else allowed * odds[:, cards]
    room = HAND_SIZE - bits.count(table.piles[PLAYED, others, 0]).astype(int)

    total = round(_ways(allowed)[-1, room[0], room[1]])
    if not total:
        raise ValueError("No deal fits the cards that have been played.")
    if total <= most:
        holders = _deal(allowed, room, np.tile(np.arange(total) + 0.5, times) / total)
        weights = likely[holders, np.arange(len(cards))].prod(axis=1, dtype=float)
    else:
        places = (np.arange(most) + draws.random((times, most))).ravel() / most
        holders, weights = _deal(likely, room, places), np.ones(len(places))

    tables = table.take(np.zeros(len(holders), np.int64))
    tables.piles[HAND, others] = [(holders == place) @ (1 << cards) for place in range(len(others))]
    if position.passed and not position.is_pass:
        _imagine_passes(tables, position, draws)
    return Worlds(tables, weights / weights.sum())


def _ways(odds: Floats | Ints) -> Floats:
    """At [n, a, b]: the odds, summed, of all deals of the first n cards that give a of them to the
    first opponent and b to the second. Index -1 stays empty, for a hand that is already full.
    """
    ways = np.zeros((odds.shape[1] + 1, HAND_SIZE + 2, HAND_SIZE + 2))
    ways[0, 0, 0] = 1
    for before, after, (first, second, third) in zip(ways, ways[1:], odds.T.tolist(), strict=False):
        after[1:-1] += first * before[:-2]
        after[:, 1:-1] += second * before[:, :-2]
        after += third * before
    return ways


def _deal(odds: Floats | Ints, room: Ints, places: Floats) -> Ints:
    """Lay all deals along a line from 0 to 1, each as wide as it is likely, and look places up.

    So no draw is thrown away. The answer is each card's holder, by place and card.
    """
    each = np.arange(len(places))
    a, b = np.full_like(each, room[0]), np.full_like(each, room[1])
    holders = []
    for card, before in zip(odds.T[::-1], _ways(odds)[-2::-1], strict=True):
        widths = card[:, None] * np.array([before[a - 1, b], before[a, b - 1], before[a, b]])
        ends = widths.cumsum(axis=0)
        # Rounding must not carry a place off either end of the line.
        places = np.minimum(np.maximum(places, 0), 1 - 1e-12) * ends[-1]
        holder = (places >= ends).sum(axis=0)
        places = 1 - (ends[holder, each] - places) / widths[holder, each]
        a, b = a - (holder == 0), b - (holder == 1)
        holders.append(holder)
    return np.array(holders[::-1]).T


def _imagine_passes(tables: Tables, position: Position, draws: np.random.Generator) -> None:
    """Invent the passes that the seat did not see, mostly of high cards.

    The network needs them to play the other seats, each of which knows its own pass.
    """
    held, received = tables.piles[HAND] | tables.piles[PLAYED], tables.piles[RECEIVED]
    for step in range(1, SEATS):
        received[(position.seat + step) % SEATS] |= tables.gave[step, position.seat]
    for step, ours in zip(tables.terms["pass_steps"][0], position.received, strict=True):
        for giver in set(range(SEATS)) - {position.seat}:
            taker = (giver + step) % SEATS
            if taker == position.seat:
                tables.gave[step, giver] |= bits.BIT[ours]
                continue
            table, card = bits.members(held[taker] & ~received[taker])
            passed = 1 << card[best(card % bits.LANE + 12 * draws.random(len(card)), table)]
            tables.gave[step, giver] |= passed
            received[taker] |= passed


def _possible(position: Position, table: Tables) -> list[int]:
    """By seat, the cards that it may still hold."""
    rules = position.rules
    possible = [bits.ALL & ~int(voids) for voids in table.piles[VOIDS, :, 0]]
    for step in range(1, SEATS):
        for seat in set(range(SEATS)) - {(position.seat + step) % SEATS}:
            possible[seat] &= ~int(table.gave[step, position.seat, 0])
    if position.tricks and rules.opening_lead == "any_club":
        for seat in set(range(SEATS)) - {position.tricks[0].leader}:
            possible[seat] &= ~bits.TWO

    # Some cards are legal only when a player has no other, so playing one shows what they lack.
    breakers = bits.HEARTS | bits.QUEEN * rules.queen_breaks_hearts
    broken = not rules.must_break_hearts
    for number, trick in enumerate(position.tricks):
        for place, card in enumerate(map(bits.BIT.__getitem__, trick.cards)):
            seat = (trick.leader + place) % SEATS
            # A point card played in following suit shows only that they had no other card of that
            # suit.
            scope = bits.SUIT[trick.cards[0][1]] if place else 0
            if number == 0 and card & bits.PENALTIES and not rules.points_on_first_trick:
                possible[seat] &= bits.PENALTIES | (~scope if card & scope else 0)
            if place == 0 and card & bits.HEARTS and not broken:
                possible[seat] &= bits.HEARTS | bits.QUEEN * rules.lead_hearts_instead_of_queen
            broken |= bool(card & breakers)
    return possible
