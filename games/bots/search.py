"""Trying moves out: in many possible worlds, with the network playing on for every seat."""

from collections.abc import Sequence

import numpy as np

from games.bots.engine import bits
from games.bots.engine.bits import Floats, Ints
from games.bots.engine.tables import END, LAST_TRICK, TAKEN, Tables
from games.bots.engine.terms import scores, worth
from games.bots.inputs import hidden, observe
from games.bots.network import VALUE_UNIT, Network, best, log_chances
from games.rules.cards import SEATS, Cards

#: From this step on, every reply is followed up rather than the likeliest alone.
ENDING = LAST_TRICK - SEATS
#: In the ending, the share of its choices that a player is taken to make blindly.
SLIPS = 0.05


def branch(worlds: Tables, picks: Sequence[Cards]) -> Tables:
    """A copy of all the worlds for each pick in turn, with that pick made."""
    tables = worlds.take(np.tile(np.arange(len(worlds)), len(picks)))
    for cards in zip(*picks, strict=True):
        tables.move(np.repeat([bits.INDEX[card] for card in cards], len(worlds)))
    return tables


def advance(network: Network, tables: Tables) -> None:
    """Make the network's favourite move at every table."""
    offered = tables.choices()
    cards = bits.lowest(offered)
    rows = (bits.count(offered) > 1).nonzero()[0]
    if len(rows):
        inputs = observe(tables.take(rows), offered[rows])
        cards[rows] = inputs.card[best(network.think(inputs).logits, inputs.table)]
    tables.move(cards)


def play_out(network: Network, tables: Tables) -> Ints:
    """Finish the rounds, and give their scores."""
    while tables.step < END:
        advance(network, tables)
    return scores(tables.terms, tables.piles[TAKEN])


def look_ahead(network: Network, tables: Tables, seat: int, moves: int) -> Floats:
    """What each table is worth to a seat, as the critic sees it some moves from now.

    The critic knows only positions with a choice, so a table goes on until it comes to one.
    """
    for _ in range(min(moves, END - tables.step)):
        advance(network, tables)
    values, rows = np.zeros(len(tables), np.float32), np.arange(len(tables))
    while len(rows) and tables.step < END:
        offered = tables.choices()
        (ready,), (forced,) = (
            (bits.count(offered) > 1).nonzero(),
            (bits.count(offered) < 2).nonzero(),
        )
        if len(ready):
            some = tables.take(ready)
            prospects = network.judge(observe(some, offered[ready]).context, hidden(some))[-1]
            values[rows[ready]] = VALUE_UNIT * prospects[np.arange(len(some)), seat - some.seat]
        tables, rows = tables.take(forced), rows[forced]
        tables.move(bits.lowest(offered[forced]))
    if len(rows):
        values[rows] = _final_worth(tables)[seat]
    return values


def solve(network: Network, tables: Tables, seat: int) -> Floats:
    """What each table's ending is worth to a seat, over every way in which it can be played.

    Every legal reply has some weight, so a card that can only do worse never comes out level.
    """
    origin, weight, size = np.arange(len(tables)), np.ones(len(tables)), len(tables)
    while tables.step < LAST_TRICK:
        inputs = observe(tables, tables.legal())
        chances = np.exp(log_chances(network.think(inputs).logits, inputs.table))
        chances = (1 - SLIPS) * chances + SLIPS / np.bincount(inputs.table)[inputs.table]
        origin, weight = origin[inputs.table], weight[inputs.table] * chances
        tables = tables.take(inputs.table)
        tables.move(inputs.card)
    play_out(network, tables)
    return np.asarray(np.bincount(origin, weight * _final_worth(tables)[seat], size), np.float64)


def _final_worth(tables: Tables) -> Floats:
    return worth(tables.terms, scores(tables.terms, tables.piles[TAKEN]))
