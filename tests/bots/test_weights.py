"""The shipped network plays the game that it is told about."""

import numpy as np

from games.bots.engine import bits
from games.bots.engine.tables import HAND, TAKEN, Tables
from games.bots.engine.terms import Setting, terms_of
from games.bots.network import load
from games.bots.search import play_out
from games.bots.training.settings import random_tables
from games.rules.house import Rules

ROUNDS = 400


def taken(totals=(0, 0, 0, 0), **rules):
    """The cards that each seat takes in self-play, always on the same deals."""
    hands = random_tables(ROUNDS, np.random.default_rng(0)).piles[HAND]
    terms = terms_of(Setting(Rules(**rules), totals, n % 4 + 1, 0) for n in range(ROUNDS))
    tables = Tables.deal(terms, hands)
    play_out(load(), tables)
    return tables.piles[TAKEN]


def test_it_shoots_the_moon_and_plays_the_same_hands_safely_when_there_is_none():
    shooters = bits.points(taken()) == 26

    assert shooters.sum() > ROUNDS / 20
    assert bits.points(taken(moon="off"))[shooters].mean() < 14


def test_whoever_is_dealt_the_jack_takes_it_more_often_when_it_pays():
    def kept(jack):
        hands = random_tables(ROUNDS, np.random.default_rng(0)).piles[HAND]
        return (taken(jack_of_diamonds=jack) & hands & bits.JACK != 0).sum()

    assert kept(-10) > 1.2 * kept(0)


def test_a_leader_about_to_win_does_not_risk_the_moon():
    at_first, near_the_end = (
        (bits.points(taken(totals)[0]) == 26).sum() for totals in ((0, 0, 0, 0), (45, 60, 92, 60))
    )

    assert near_the_end < at_first / 3
