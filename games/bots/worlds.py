"""Worlds: the ways in which the unseen cards may lie, given all that a seat has seen."""

from random import Random
from typing import NamedTuple

import numpy as np

from games.bots.engine import bits
from games.bots.engine.bits import Floats, Ints
from games.bots.engine.tables import HAND, PLAYED, RECEIVED, VOIDS, Tables, table_at
from games.bots.network import best
from games.bots.position import Position


class Worlds(NamedTuple):
    #: The seat's table, with every hand.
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
    others = table.seats[1:, 0].tolist()
    cards = np.array([bits.INDEX[card] for card in position.unseen])
    allowed = np.array(_possible(position, table))[others, None] >> cards & 1
    likely = allowed if odds is None else allowed * odds[:, cards]
    room = position.rules.form.hand_size - bits.count(table.piles[PLAYED, others, 0]).astype(int)

    total = round(_ways(allowed, room)[-1, -1])
    if not total:
        raise ValueError("No deal fits the cards that have been played.")
    if total <= most:
        holders = _deal(allowed, room, np.tile(np.arange(total) + 0.5, times) / total)
        weights = likely[holders, np.arange(len(cards))].prod(axis=1, dtype=float)
    else:
        places = (np.arange(most) + draws.random((times, most))).ravel() / most
        holders, weights = _deal(likely, room, places, draws), np.ones(len(places))

    tables = table.take(np.zeros(len(holders), np.int64))
    tables.piles[HAND, others] = [(holders == place) @ (1 << cards) for place in range(len(others))]
    if position.passed and not position.is_pass:
        _imagine_passes(tables, position, draws)
    return Worlds(tables, weights / weights.sum())


def _strides(room: Ints) -> Ints:
    """A filling of the hands is one number. This is how far it moves as each is given a card.

    Each hand is a digit, which counts from 1: a digit of 0 is a hand that has run out. The last
    hand needs no digit, since it holds whatever is left.
    """
    return np.array([*np.cumprod([1, *room[:-2] + 2]), 0])


def _ways(odds: Floats | Ints, room: Ints) -> Floats:
    """At [n, filling]: the odds, summed, of all deals of the first n cards that fill the hands so.

    In the last filling every hand is full.
    """
    strides, sizes = _strides(room), room[:-1] + 2
    fillings = np.arange(sizes.prod())
    is_real = (fillings[:, None] // strides[:-1] % sizes).all(axis=1)
    ways = np.zeros((odds.shape[1] + 1, len(fillings)))
    ways[0, strides.sum()] = 1
    for before, after, card in zip(ways, ways[1:], odds.T.tolist(), strict=False):
        for stride, chance in zip(strides.tolist(), card, strict=True):
            after[stride:] += chance * before[: len(before) - stride]
        after *= is_real
    return ways


def _deal(
    odds: Floats | Ints, room: Ints, places: Floats, draws: np.random.Generator | None = None
) -> Ints:
    """Lay all deals along a line from 0 to 1, each as wide as it is likely, and look places up.

    So no draw is thrown away. The answer is each card's holder, by place and card. There can be
    more deals than a float has values, so `draws` supplies the later digits of each place.
    """
    each, strides, ways = np.arange(len(places)), _strides(room), _ways(odds, room)
    filling = np.full_like(each, ways.shape[1] - 1)
    holders = []
    for card, before in zip(odds.T[::-1], ways[-2::-1], strict=True):
        widths = card[:, None] * before[filling - strides[:, None]]
        ends = widths.cumsum(axis=0)
        if draws:
            places = places + draws.uniform(-1e-9, 1e-9, len(places))
        # Rounding must not carry a place off either end of the line.
        places = np.minimum(np.maximum(places, 0), 1 - 1e-12) * ends[-1]
        holder = (places >= ends).sum(axis=0)
        places = 1 - (ends[holder, each] - places) / widths[holder, each]
        filling = filling - strides[holder]
        holders.append(holder)
    return np.array(holders[::-1]).T


def _imagine_passes(tables: Tables, position: Position, draws: np.random.Generator) -> None:
    """Invent the passes that the seat did not see, mostly of high cards.

    The network needs them to play the other seats, each of which knows its own pass.
    """
    players = tables.players
    held, received = tables.piles[HAND] | tables.piles[PLAYED], tables.piles[RECEIVED]
    for step in range(1, players):
        received[(position.seat + step) % players] |= tables.gave[step, position.seat]
    for step, ours in zip(tables.terms["pass_steps"][0], position.received, strict=True):
        for giver in set(range(players)) - {position.seat}:
            taker = (giver + step) % players
            if taker == position.seat:
                tables.gave[step, giver] |= bits.BIT[ours]
                continue
            table, card = bits.members(held[taker] & ~received[taker])
            passed = 1 << card[best(card % bits.LANE + 12 * draws.random(len(card)), table)]
            tables.gave[step, giver] |= passed
            received[taker] |= passed


def _possible(position: Position, table: Tables) -> list[int]:
    """By seat, the cards that it may still hold."""
    rules, players, penalties = position.rules, table.players, int(table.terms["penalties"][0])
    possible = [bits.ALL & ~int(voids) for voids in table.piles[VOIDS, :, 0]]
    for step in range(1, players):
        for seat in set(range(players)) - {(position.seat + step) % players}:
            possible[seat] &= ~int(table.gave[step, position.seat, 0])
    if position.tricks and rules.opening_lead == "any_club":
        for seat in set(range(players)) - {position.tricks[0].leader}:
            possible[seat] &= ~bits.BIT[rules.form.opening_card]

    # Some cards are legal only when a player has no other, so playing one shows what they lack.
    breakers = bits.HEARTS | bits.QUEEN * rules.queen_breaks_hearts
    broken = not rules.must_break_hearts
    for number, trick in enumerate(position.tricks):
        for place, card in enumerate(map(bits.BIT.__getitem__, trick.cards)):
            seat = (trick.leader + place) % players
            # A point card that follows suit, or is the opening lead, shows only that they had no
            # other card that did.
            scope = bits.SUIT[trick.cards[0][1]] if place else int(table.terms["opening"][0])
            harmless_only = number == 0 and not rules.points_on_first_trick
            if harmless_only and card & penalties:
                possible[seat] &= penalties | (~scope if card & scope else 0)
            if place == 0 and card & bits.HEARTS and not broken:
                spared = bits.QUEEN * rules.lead_hearts_instead_of_queen
                barred = penalties * (harmless_only and not card & penalties)
                possible[seat] &= bits.HEARTS | spared | barred
            broken |= bool(card & breakers)
    return possible
