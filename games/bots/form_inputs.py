"""The inputs that tell the forms apart: how many play, with whom, and what the cards are worth.

Points are scaled to 26 a round, and then by a further four. The *surplus* of some cards is what
they are worth beyond their standard value.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from games.bots.engine import bits
from games.bots.engine.bits import Floats, Ints, count
from games.bots.engine.tables import TAKEN, VOIDS, Tables
from games.bots.engine.terms import pooled

_SUITS = bits.SUITS[:, None]


def of_tables(tables: Tables) -> list[NDArray[Any]]:
    terms, rows, seats = tables.terms, np.arange(len(tables)), tables.seats
    partners, half = terms["side"] > 1, tables.players // 2
    voids, behind = tables.piles[VOIDS, seats, rows], _behind(tables)
    held = np.array([tables.hand, tables.unseen])[:, None] & _SUITS
    return [
        ~terms["standard"],
        np.array([[3], [5], [6]]) == np.full(len(tables), tables.players),
        partners,
        tables.partner_is_winning,
        partners & (behind >= half),
        partners & (terms["pass_steps"][:, 0] == half),
        partners & (voids[half] & _SUITS != 0),
        np.full(len(tables), behind),
        (voids[1 : 1 + behind] & tables.led != 0).sum(axis=0),
        count(tables.hand),
        *_worth_and_surplus(
            np.array([*held[0], *held[1], tables.trick]), terms["values"], terms["unit"]
        ),
        *_moons(tables),
    ]


def of_cards(
    tables: Tables, table: Ints, card: Ints, wins: Ints, holds: Floats
) -> list[NDArray[Any]]:
    """`wins` is whether each card takes the lead in the trick, and `holds` its hope to keep it."""
    terms, rows, bit = tables.terms, np.arange(len(tables)), 1 << card
    suit, out, own = bits.SUITS[card // bits.LANE], tables.unseen[table], tables.hand[table]
    above, below = suit & -(bit << 1), suit & (bit - 1)
    sets = np.array([bit, out & below, out & above, own & suit & ~bit, tables.trick[table]])
    worth, surplus = _worth_and_surplus(sets, terms["values"][table], terms["unit"][table])
    ours, loses = tables.partner_is_winning[table], (tables.best[table] != 0) & ~wins
    passing, leading = np.full(len(card), tables.passing), wins & (tables.led[table] == 0)
    roles = np.array([passing, leading, holds, loses & ours, loses & ~ours, wins & ours])
    voids = tables.piles[VOIDS, tables.seats[1 : 1 + _behind(tables)], rows]
    exposed = (voids[:, table] & bit != 0).sum(axis=0)
    moons = _moons(tables)[:, table]
    return [
        roles,
        roles * worth[0],
        roles * surplus[0],
        roles * worth[1],
        worth[2:4],
        surplus[1:4],
        holds * surplus[4],
        holds * exposed,
        moons * holds,
        moons * (loses & ours) * worth[0],
        moons * (loses & ~ours) * worth[0],
    ]


def _behind(tables: Tables) -> int:
    """How many play to this trick after the seat to move."""
    return 0 if tables.passing else tables.players - 1 - tables.place


def _worth_and_surplus(sets: Ints, values: Ints, unit: Floats) -> tuple[Floats, Floats]:
    worth = bits.points(sets, values) / unit / 4
    return worth, worth - bits.points(sets) / 4


def _moons(tables: Tables) -> Floats:
    """How far our side is on the way to a moon, and how far any other is, from 0 to 1."""
    terms, taken = tables.terms, tables.piles[TAKEN, tables.seats, np.arange(len(tables))]
    points = bits.points(taken, terms["values"])
    gone = points.sum(axis=0)
    alone = (pooled(terms, points) == gone) & terms["moon"]
    progress: Floats = (
        np.array([alone[0], alone.any(axis=0) & ~alone[0]]) * gone / terms["all_points"]
    )
    return progress
