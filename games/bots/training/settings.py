"""The tables that the network practises at: most standard, the rest under house rules."""

from dataclasses import replace
from random import Random
from typing import Any

import numpy as np

from games.bots.engine import bits
from games.bots.engine.tables import Tables
from games.bots.engine.terms import Setting, terms_of
from games.rules.cards import SEATS
from games.rules.house import Rules

STANDARD = Rules()
_CARDS = np.array(list(bits.BIT.values()))

#: For each rule, the values that a table with house rules draws from.
_HOUSES: dict[str, list[Any]] = {
    "target_score": [100, 100, 100, 50, 75, 150],
    "max_rounds": [None] * 12 + [1, 4, 8, 12],
    "passing": [STANDARD.passing] * 5 + [("scatter",)],
    "opening_lead": ["two_of_clubs"] * 4 + ["any_club", "left_of_dealer"],
    "points_on_first_trick": [False, False, False, True],
    "must_break_hearts": [True, True, True, False],
    "queen_breaks_hearts": [False, False, True],
    "lead_hearts_instead_of_queen": [False, False, True],
    "moon": ["add"] * 4 + ["subtract", "safe", "off"],
    "sun": [0] * 12 + [39, 52, 52, 104],
    "jack_of_diamonds": [0] * 5 + [-10] * 4 + [-5],
    "no_tricks_bonus": [0] * 8 + [-5, -10],
    "exact_target": ["lose"] * 8 + ["halve", "zero"],
    "boards": [1] * 9 + [4],
}


def random_setting(random: Random) -> Setting:
    rules = STANDARD
    if random.random() < 0.4:
        rules = replace(rules, **{key: random.choice(some) for key, some in _HOUSES.items()})
    assert rules.target_score is not None
    totals = [0] * SEATS
    if random.random() < 0.6:
        # Totals matter most near the end, so the end comes up more often than in real games.
        highest = rules.target_score * random.random() ** 0.4
        totals = [int(highest * random.uniform(0.25, 1)) for _ in range(SEATS)]
        totals[random.randrange(SEATS)] = int(highest)
    number = random.randint(1, rules.max_rounds or len(STANDARD.passing))
    return Setting(rules, tuple(totals), number, random.randrange(SEATS))


def random_tables(size: int, random: np.random.Generator) -> Tables:
    chooser = Random(int(random.integers(2**63)))
    terms = terms_of(random_setting(chooser) for _ in range(size))
    decks = random.permuted(np.tile(_CARDS, (size, 1)), axis=1)
    return Tables.deal(terms, decks.reshape(size, SEATS, -1).sum(axis=2).T)
