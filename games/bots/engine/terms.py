"""The terms on which a round is played, and what its result is worth in the whole game.

An array's last axis is the table. Where there is an axis of seats, it comes just before.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.bots.engine import bits
from games.bots.engine.bits import EACH_SEAT, Floats, Ints
from games.rules.cards import ALL_POINTS, SEATS
from games.rules.house import LAST_ROUND, Rules
from games.rules.round import PASS_SIZE, PASS_STEPS
from games.rules.scoring import Scores

Terms = NDArray[np.void]

#: Stands in for the target of a game that has none.
NO_TARGET = 100_000
#: About how far the highest total climbs in a round.
CLIMB = 9
#: With one round to go, a lead of about this many points makes a seat e (2.718…) times as likely to
#: win as another.
SPREAD = 5.5
#: What winning the game is worth, in points, when the end is near.
PRIZE = 60
#: The share of their worth that points keep near the end, so that a seat which cannot win still
#: plays properly.
PRIDE = 0.25


class Setting(NamedTuple):
    """Where a round stands in its game."""

    rules: Rules
    totals: Scores
    number: int
    dealer: int


_SWITCHES = (
    "points_on_first_trick",
    "must_break_hearts",
    "queen_breaks_hearts",
    "lead_hearts_instead_of_queen",
)
_NUMBERS = ("sun", "jack_of_diamonds", "no_tricks_bonus")
_LAYOUT = np.dtype(
    [
        *((name, np.bool_) for name in (*_SWITCHES, "moon", "subtract", "safe")),
        *((name, np.int64) for name in (*_NUMBERS, "target", "on_target", "opening", "opener")),
        ("fewest_rounds", np.int64),
        ("most_rounds", np.int64),
        ("totals", np.int64, SEATS),
        ("pass_steps", np.int64, PASS_SIZE),
    ],
    align=True,
)


def terms_of(settings: Iterable[Setting]) -> Terms:
    return np.array([_row(*setting) for setting in settings], dtype=_LAYOUT)


def _row(rules: Rules, totals: Scores, number: int, dealer: int) -> tuple[object, ...]:
    target = rules.target_score or NO_TARGET
    rounds_after = max((rules.max_rounds or LAST_ROUND) - number, 0)
    return (
        *(getattr(rules, name) for name in _SWITCHES),
        rules.moon != "off",
        rules.moon == "subtract",
        rules.moon == "safe",
        *(getattr(rules, name) for name in _NUMBERS),
        target,
        {"lose": target, "halve": target // 2, "zero": 0}[rules.exact_target],
        {"two_of_clubs": bits.TWO, "any_club": bits.CLUBS}.get(rules.opening_lead, bits.ALL),
        (dealer + 1) % SEATS if rules.opening_lead == "left_of_dealer" else -1,
        min(-number % rules.boards, rounds_after),
        rounds_after,
        totals,
        PASS_STEPS.get(rules.direction(number), (0,) * PASS_SIZE),
    )


def scores(terms: Terms, taken: Ints) -> Ints:
    """The scores of finished rounds, from the cards that each seat took."""
    points = bits.points(taken)
    jack = terms["jack_of_diamonds"] * (taken & bits.JACK != 0)
    shooter = (points == ALL_POINTS) & terms["moon"]
    sun = (taken == bits.ALL).any(axis=0) & (terms["sun"] > 0)
    moon = np.where(sun, terms["sun"], ALL_POINTS)
    added = jack + moon * ~shooter
    after = terms["totals"].T + added
    alone_in_front = ((after == after.min(axis=0)) == shooter).all(axis=0)
    would_lose = (after.max(axis=0) >= terms["target"]) & ~alone_in_front
    subtract = terms["subtract"] | (terms["safe"] & would_lose)
    result: Ints = np.where(
        shooter.any(axis=0),
        np.where(subtract, jack - moon * shooter, added),
        points + jack + terms["no_tricks_bonus"] * (taken == 0),
    )
    return result


def margins(scores: Ints) -> Floats:
    """For each seat, the others' mean score less its own."""
    return np.asarray((scores.sum(axis=0) - SEATS * scores) / (SEATS - 1), np.float32)


def worth(terms: Terms, scores: Ints) -> Floats:
    """What a result is worth to each seat: its margin at first, later its chance of the game."""
    before = terms["totals"].T
    after = np.where(before + scores == terms["target"], terms["on_target"], before + scores)
    weight = urgency(terms)
    value = (1 - (1 - PRIDE) * weight) * margins(after - before)
    gain = chances(after, rounds_left(terms, after)) - chances_now(terms)
    return np.asarray(value + PRIZE * weight * gain, np.float32)


def rounds_left(terms: Terms, totals: Ints) -> Floats:
    """About how many rounds would follow this one, if it ended on these totals."""
    room = terms["target"] - totals.max(axis=0)
    by_target = np.maximum(np.where(room > 0, 0.7 + room / CLIMB, 0), terms["fewest_rounds"])
    return np.asarray(np.minimum(by_target, terms["most_rounds"]), np.float32)


def urgency(terms: Terms) -> Floats:
    """From near 0 at the start of a long game, to 1 when this round may well be the last."""
    return np.asarray(2 / np.maximum(rounds_left(terms, terms["totals"].T), 2), np.float32)


def chances(totals: Ints, rounds: Floats) -> Floats:
    """Each seat's chance of winning. With no round left, the lowest totals share it."""
    odds = np.exp((totals.min(axis=0) - totals) / (SPREAD * np.sqrt(rounds) + 1e-2))
    return np.asarray(odds / odds.sum(axis=0), np.float32)


def chances_now(terms: Terms) -> Floats:
    totals = terms["totals"].T
    return chances(totals, np.maximum(rounds_left(terms, totals), 1))


#: Typical ends of a round, by seat from the one concerned: it takes the queen, or it shoots.
_ENDINGS = np.array(
    [
        [bits.mask(pile.split()) for pile in ending]
        for ending in (
            ("QS 2H 3H 4H 5H", "6H 7H 8H", "9H TH JH", "QH KH AH"),
            ("QS 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH", "2C", "3C", "4C"),
        )
    ]
)


def stakes(terms: Terms) -> Floats:
    """What each typical ending of the round would be worth, by case, seat and table.

    There is a case for each of `_ENDINGS` happening to the seat itself, and to each of the other
    three, counted from its left.
    """
    taken = np.hstack([ending[(EACH_SEAT - EACH_SEAT.T) % SEATS] for ending in _ENDINGS])
    repeated = np.tile(terms, taken.shape[1])
    values = worth(repeated, scores(repeated, taken.repeat(len(terms), axis=1)))
    values = values.reshape(SEATS, len(_ENDINGS), SEATS, len(terms))
    # Indexed by steps to the left, seat, ending and table.
    turned = values[EACH_SEAT.T, :, (EACH_SEAT + EACH_SEAT.T) % SEATS]
    return turned.transpose(2, 0, 1, 3).reshape(-1, SEATS, len(terms))
