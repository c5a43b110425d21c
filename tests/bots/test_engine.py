"""The fast engine against the rules themselves."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.engine import bits
from games.bots.engine.tables import END, FIRST_PLAY, HAND, TAKEN, Tables, table_at
from games.bots.engine.terms import Setting, scores, terms_of, worth
from games.bots.inputs import observe
from games.bots.reading import clues
from games.rules import scoring
from games.rules.cards import DECK, POINTS, SEATS, rank
from games.rules.deals import Deals
from games.rules.house import Rules
from games.rules.round import Round
from tests.bots.helpers import move, position_of, random_rules, start


def tables_for(rounds, totals):
    settings = (
        Setting(r.rules, t, r.number, r.dealer) for r, t in zip(rounds, totals, strict=True)
    )
    hands = np.array([[bits.mask(hand) for hand in round_.dealt] for round_ in rounds]).T
    return Tables.deal(terms_of(settings), hands)


def indices(cards):
    return np.array([bits.INDEX[card] for card in cards])


def random_round(random):
    """Some deals are barely shuffled, for moons and for hands that hold nothing but points."""
    hands = Deals(random.randbytes(8)).hands(1, 0)
    if order := random.choice([None, POINTS.__contains__, lambda card: -rank(card) / 8]):
        deck = sorted(DECK, key=lambda card: order(card) + random.gauss(0, 0.15))
        hands = tuple(tuple(deck[seat * 13 : seat * 13 + 13]) for seat in range(SEATS))
    return Round(random_rules(random), random.randint(1, 9), random.randrange(SEATS), hands)


def test_legal_cards_and_scores_match_the_rules_move_for_move():
    random = Random(1)
    rounds = [random_round(random) for _ in range(500)]
    totals = [tuple(random.randrange(r.rules.target_score) for _ in range(SEATS)) for r in rounds]
    tables = tables_for(rounds, totals)

    for seat in range(SEATS):
        picks = [random.sample(round_.dealt[seat], 3) for round_ in rounds]
        for cards in zip(*picks, strict=True):
            tables.move(indices(cards))
        rounds = [
            round_ if round_.passing == "hold" else round_.pass_cards(seat, pick)
            for round_, pick in zip(rounds, picks, strict=True)
        ]
    while tables.step < END:
        legal = [round_.legal_cards() for round_ in rounds]
        assert tables.seat.tolist() == [round_.to_play for round_ in rounds]
        assert tables.legal().tolist() == list(map(bits.mask, legal))
        # Seat 0 plays high and the rest low at every other table, to bring about moons.
        cards = [
            random.choice(some) if row % 2 else (min if r.to_play else max)(some, key=rank)
            for row, (r, some) in enumerate(zip(rounds, legal, strict=True))
        ]
        tables.move(indices(cards))
        rounds = [round_.play(card) for round_, card in zip(rounds, cards, strict=True)]

    expected = [list(scoring.score(r, before)) for r, before in zip(rounds, totals, strict=True)]
    assert scores(tables.terms, tables.piles[TAKEN]).T.tolist() == expected
    moons = [round_ for round_ in rounds if round_.shooter is not None]
    assert {round_.rules.moon for round_ in moons} == {"add", "subtract", "safe"}
    assert any(r.rules.sun and len(r.taken[r.shooter]) == len(DECK) for r in moons)


@pytest.mark.parametrize("seed", range(10))
def test_a_view_gives_the_very_inputs_that_training_saw_with_all_hands_dealt(seed):
    random = Random(seed)
    rules = random_rules(random, boards=1, finish_early=False, target_score=100)
    game = start(seed, rules, totals=tuple(random.sample(range(100), SEATS)))
    dealt = tables_for(game.rounds, [game.totals])
    while rules.direction(1) == "hold" and dealt.step < FIRST_PLAY:
        dealt.move(np.zeros(1, np.int64))

    while dealt.step < END:
        position = position_of(game)
        seen = table_at(position)
        seen.step += dealt.step * position.is_pass
        assert np.count_nonzero(seen.piles[HAND]) == 1
        ours, theirs = observe(seen, seen.choices()), observe(dealt, dealt.choices())
        for own, other in zip(ours, theirs, strict=True):
            np.testing.assert_array_equal(own, other)
        if not position.is_pass:
            np.testing.assert_equal(clues(seen), clues(dealt))
        pick = random.sample(position.options, 3 if position.is_pass else 1)
        game = move(game, pick)
        for card in pick:
            dealt.move(indices([card]))


def worth_to_seat_0(result, totals, number=9, **rules):
    terms = terms_of([Setting(replace(Rules(), **rules), totals, number, 0)])
    return worth(terms, np.array([result]).T)[0, 0]


def test_points_are_worth_more_on_the_leader():
    totals = (50, 45, 70, 75)

    assert worth_to_seat_0((0, 26, 0, 0), totals) > worth_to_seat_0((0, 0, 26, 0), totals) + 5


def test_taking_the_queen_beats_ending_a_game_that_we_would_lose():
    totals = (40, 36, 60, 90)

    assert worth_to_seat_0((13, 7, 6, 0), totals) > worth_to_seat_0((3, 4, 6, 13), totals)


def test_a_total_that_lands_on_the_target_is_worth_its_drop():
    def gain(**rules):
        totals = (90, 50, 50, 50)
        landed = worth_to_seat_0((10, 6, 5, 5), totals, **rules)
        return landed - worth_to_seat_0((9, 6, 6, 5), totals, **rules)

    assert gain(exact_target="zero") > gain(exact_target="halve") > 0 > gain()
