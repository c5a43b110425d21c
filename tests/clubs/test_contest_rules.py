"""Draws and scoring, with no database."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from random import Random

import pytest

from clubs.rules.draw import (
    draw,
    duplicate_tables,
    fewest_repeats,
    league_tables,
    repeats,
    table_sizes,
)
from clubs.rules.scoring import deal_results, league_points, places
from games.rules.form import Form


def league(entrants, games, players=4, apart=()):
    return draw(entrants, league_tables(entrants, players), games, Random(1), apart)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_any_number_sit_once_at_tables_that_share_the_bots_evenly(players):
    for entrants in range(2, 201):
        for tables in (league_tables(entrants, players), duplicate_tables(entrants, players)):
            [game] = draw(entrants, tables, 1, Random(entrants))
            sizes = [len(group) for group in game]

            assert sorted(person for group in game for person in group) == list(range(entrants))
            assert 1 <= min(sizes) <= max(sizes) <= min(players, min(sizes) + 1)


def test_a_few_people_are_spread_so_that_each_is_compared_with_another_person():
    seated = {count: table_sizes(count, duplicate_tables(count, 4)) for count in range(2, 6)}

    assert seated == {2: [1, 1], 3: [1, 1, 1], 4: [2, 2], 5: [3, 2]}


@pytest.mark.parametrize(
    ("entrants", "games", "least"),
    [(8, 7, 84), (9, 4, 0), (12, 3, 9), (14, 3, 0), (14, 8, 53), (16, 5, 0), (199, 12, 0)],
)
def test_opponents_repeat_as_little_as_is_possible(entrants, games, least):
    sizes = table_sizes(entrants, league_tables(entrants, 4))

    assert repeats(league(entrants, games)) == fewest_repeats(sizes, games) == least


@pytest.mark.parametrize("entrants", [5, 6, 7])
def test_no_draw_at_all_has_fewer_repeats(entrants):
    everybody = set(range(entrants))
    first = combinations(everybody, table_sizes(entrants, 2)[0])
    games = [[list(group), list(everybody - set(group))] for group in first]

    least = min(map(repeats, combinations_with_replacement(games, 3)))

    assert repeats(league(entrants, 3)) == least


@pytest.mark.parametrize("entrants", [15, 30, 41, 199])
def test_everybody_meets_about_as_many_bots(entrants):
    bots = Counter()
    for game in league(entrants, 4):
        for group in game:
            bots.update(dict.fromkeys(group, 4 - len(group)))

    assert max(bots.values()) - min(bots.values()) <= 1


def test_blocked_pairs_never_meet_even_if_others_must_repeat():
    apart = [(0, 1), (2, 0), (6, 7)]

    for game in league(8, 5, apart=apart):
        assert not any(set(pair) <= set(group) for group in game for pair in apart)


def test_a_point_for_each_opponent_beaten_and_a_half_for_a_tie():
    assert league_points(Form(4), [10, 40, 10, 100], ()) == [2.5, 1, 2.5, 0]


def test_whoever_leaves_is_beaten_by_all_who_stay():
    assert league_points(Form(4), [0, 40, 10, 100], {0}) == [0, 2, 3, 1]


def test_a_partner_who_stays_keeps_the_side_in_the_game():
    assert league_points(Form(4, teams=True), [5, 21, 5, 21], {0}) == [0, 0, 1, 0]


def test_a_result_is_the_mean_of_the_others_less_your_own():
    assert deal_results({"a": 0, "b": 13, "c": 4, "d": 0}) == {
        "a": Fraction(17, 3),
        "b": Fraction(4, 3) - 13,
        "c": Fraction(13, 3) - 4,
        "d": Fraction(17, 3),
    }
    assert deal_results({"alone": 26}) == {"alone": 0}


def test_a_tie_is_exact_where_floats_would_differ():
    scores = {"a": Fraction(1, 10) + Fraction(2, 10), "b": Fraction(3, 10), "c": Fraction(1, 4)}

    assert places(scores | {"d": Fraction(1)}) == {"d": 1, "a": 2, "b": 2, "c": 4}
