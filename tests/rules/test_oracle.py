"""Legal cards and scores against OpenSpiel's independent Hearts."""

import itertools
import random

import pyspiel

from games.rules.cards import DECK, SEATS, in_order, suit
from games.rules.house import Rules
from games.rules.round import Round
from games.rules.scoring import score

#: OpenSpiel's switch, and our rule when that switch is off and on.
SWITCHES = {
    "no_pts_on_first_trick": ("points_on_first_trick", True, False),
    "can_lead_any_club": ("opening_lead", "two_of_clubs", "any_club"),
    "must_break_hearts": ("must_break_hearts", False, True),
    "qs_breaks_hearts": ("queen_breaks_hearts", False, True),
    "can_lead_hearts_instead_of_qs": ("lead_hearts_instead_of_queen", False, True),
    "jd_bonus": ("jack_of_diamonds", 0, -10),
    "avoid_all_tricks_bonus": ("no_tricks_bonus", 0, -5),
}
DIRECTIONS = ["hold", "left", "across", "right"]
ROUNDS_FOR_EACH_SETTING = 16


def shuffled(rng):
    """Every other deck is lopsided, which brings out voids, moons and hands of only points."""
    deck = rng.sample(DECK, len(DECK))
    if rng.random() < 0.5:
        weights = {name: rng.random() for name in "CDHS"}
        deck.sort(key=lambda card: weights[suit(card)] + rng.random() * 0.25)
    return [deck[seat * 13 : seat * 13 + 13] for seat in range(SEATS)]


def compare_a_round(oracle, rules, rng):
    direction, hands = rng.choice(DIRECTIONS), shuffled(rng)
    round_ = Round(Rules(passing=(direction,), **rules), 1, 3, tuple(map(in_order, hands)))
    state = oracle.new_initial_state()
    state.apply_action(DIRECTIONS.index(direction))
    for card in itertools.chain(*zip(*hands, strict=True)):
        state.apply_action(DECK.index(card))
    for seat in range(SEATS if direction != "hold" else 0):
        passed = rng.sample(hands[seat], 3)
        round_ = round_.pass_cards(seat, passed)
        for card in passed:
            state.apply_action(DECK.index(card))
    while not state.is_terminal():
        legal = round_.legal_cards()
        assert round_.to_play == state.current_player()
        assert set(legal) == {DECK[action] for action in state.legal_actions()}
        card = rng.choice(legal)
        round_ = round_.play(card)
        state.apply_action(DECK.index(card))
    assert list(score(round_, (0,) * SEATS)) == [26 - value for value in state.returns()]
    return round_


def test_2048_rounds_agree_under_every_setting_of_its_switches():
    rng, rounds = random.Random(1), []
    for setting in itertools.product([False, True], repeat=len(SWITCHES)):
        switches = dict(zip(SWITCHES, setting, strict=True))
        oracle = pyspiel.load_game("hearts", switches)
        rules = {key: on if switches[name] else off for name, (key, off, on) in SWITCHES.items()}
        rounds += [compare_a_round(oracle, rules, rng) for _ in range(ROUNDS_FOR_EACH_SETTING)]

    assert len(rounds) == 2048
    assert sum(round_.shooter is not None for round_ in rounds) > 50
