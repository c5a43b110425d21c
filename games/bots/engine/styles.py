"""Two simple ways to play a batch of tables, so that the network meets others than itself."""

import numpy as np

from games.bots.engine import bits
from games.bots.engine.bits import Ints
from games.bots.engine.tables import Tables

_LOW_SPADES = bits.SUIT["S"] & (bits.QUEEN - 1)


def careless(tables: Tables, random: np.random.Generator) -> Ints:
    """Any legal card at each table."""
    return _top(*(offer := _offer(tables)), random.random(len(offer[0])))


def plain(tables: Tables, random: np.random.Generator) -> Ints:
    """Pass high, lead low, duck, and shed points on an opponent. It never thinks of the moon."""
    table, card = _offer(tables)
    terms, bit, rank = tables.terms, 1 << card, card % bits.LANE + random.random(len(card))
    worth = bits.points(bit, terms["values"][table]) / terms["unit"][table]
    worth += (bit == bits.JACK) * terms["jack_of_diamonds"][table]
    danger = rank + 8 * ((bit > bits.QUEEN) * 1 - (bit & _LOW_SPADES != 0))
    if tables.passing:
        return _top(table, card, danger + 2 * worth)
    if not tables.place:
        return _top(table, card, -danger - 2 * abs(worth))
    follows = tables.led[table] & bit != 0
    wins = follows & (bit > tables.best[table])
    gift = np.where(tables.partner_is_winning[table], -3, 3) * worth
    if tables.place == tables.players - 1:
        clean = tables.trick & terms["penalties"] == 0
        winning = np.where(clean[table], 0, -100) + rank - 20 * worth
    else:
        winning = -100 - rank - 20 * worth
    return _top(table, card, np.where(wins, winning, np.where(follows, rank, danger) + gift))


def _offer(tables: Tables) -> tuple[Ints, Ints]:
    """At a table that holds, any card will do for the pass, since none leaves the hand."""
    legal = tables.legal()
    return bits.members(np.where(legal, legal, tables.hand))


def _top(table: Ints, card: Ints, merits: bits.Floats) -> Ints:
    order = np.lexsort((merits, table))
    top: Ints = card[order[np.bincount(table).cumsum() - 1]]
    return top
