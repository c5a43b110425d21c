"""What is knowing the totals worth to `hard`?

`hearts arena hard hard --games N --blind totals` plays the same match through real views. The
effect is small, so this plays thousands of games at once, in the training engine.

    python -m benchmarks.bots --games 4000
"""

from argparse import ArgumentParser
from dataclasses import replace

import numpy as np

from games.bots.arguments import at_least
from games.bots.engine.bits import EACH_SEAT, Floats, Ints
from games.bots.engine.tables import END, TAKEN, Tables
from games.bots.engine.terms import Setting, scores, terms_of
from games.bots.network import load
from games.bots.search import favourites
from games.bots.training.settings import random_hands
from games.rules.cards import SEATS
from games.rules.house import Rules

RULES = Rules()


def deal(hands: Ints, totals: Ints, number: int) -> Tables:
    settings = (Setting(RULES, tuple(row), number, 0) for row in totals.T.tolist())
    return Tables.deal(terms_of(settings), hands)


def play_round(hands: Ints, totals: Ints, number: int, aware: Ints) -> Ints:
    """The scores. Seats that are not `aware` are shown all totals as zero."""
    tables, blank = deal(hands, totals, number), deal(hands, 0 * totals, number)
    while tables.step < END:
        knows = aware[tables.seat, np.arange(len(tables))]
        shown = {
            name: np.where(knows, getattr(tables, name), getattr(blank, name))
            for name in ("terms", "stakes", "chances", "urgency")
        }
        tables.move(favourites(load(), replace(tables, **shown)))
    return scores(tables.terms, tables.piles[TAKEN])


def whole_games(games: int, random: np.random.Generator) -> Floats:
    """For each duplicate game, the share of the wins that went to the side that knew the totals."""
    aware = (EACH_SEAT + np.arange(2 * games) // games) % 2 == 0
    totals, number = np.zeros((SEATS, 2 * games), np.int64), 1
    while len(live := (totals.max(axis=0) < RULES.target_score).nonzero()[0]):
        hands = np.tile(random_hands(games, random), 2)[:, live]
        totals[:, live] += play_round(hands, totals[:, live], number, aware[:, live])
        number += 1
    winners = totals == totals.min(axis=0)
    return ((winners & aware).sum(axis=0) / winners.sum(axis=0)).reshape(2, -1).mean(axis=0)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=at_least(1), default=4000)
    parser.add_argument("--seed", type=at_least(0), default=0)
    options = parser.parse_args()
    wins = whole_games(options.games, np.random.default_rng(options.seed))
    print(f"Knowing the totals wins {wins.mean():.1%} ± {wins.std() / len(wins) ** 0.5:.1%}")


if __name__ == "__main__":
    main()
