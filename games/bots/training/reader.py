"""Teaching the reader: it guesses who holds each card in self-play, and is told the answer."""

from collections.abc import Iterable

import numpy as np

from games.bots import reading
from games.bots.engine.bits import EACH_SEAT
from games.bots.engine.tables import FIRST_PLAY, HAND, Tables
from games.bots.network import Arrays, Network, Stack
from games.bots.training.selfplay import backward
from games.bots.training.settings import random_tables
from games.rules.cards import SEATS

HIDDEN = [64, 32]
#: How many tables it reads at each step. One has a row for every card, so a few are enough.
SAMPLE = 20


def new_reader(random: np.random.Generator) -> Stack:
    inputs = reading.clues(random_tables(1, random)).rows.shape[1]
    return Stack.random([inputs, *HIDDEN, 1], 0.1, random)


def gradients(network: Network, moments: Iterable[Tables]) -> Arrays:
    """The direction in which the cards' true holders become likelier."""
    total = {name: np.zeros_like(array) for name, array in network.parameters("reader").items()}
    for tables in moments:
        if tables.step >= FIRST_PLAY:
            some = tables.take(np.arange(min(SAMPLE, len(tables))))
            clues = reading.clues(some)
            trace = network.stacks["reader"].forward(clues.rows)
            hands = some.piles[HAND, (some.seat + EACH_SEAT[1:]) % SEATS, np.arange(len(some))]
            holds = hands[:, clues.table] >> clues.card & 1
            pull = (holds - reading.chances(trace[-1], clues)).astype(np.float32) / SAMPLE
            backward(network, "reader", trace, pull.reshape(-1, 1), total)
    return total
