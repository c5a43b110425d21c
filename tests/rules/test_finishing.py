import pytest

from games.rules.cards import SEATS, in_order
from games.rules.house import Rules
from games.rules.round import Round
from games.rules.turns import Turn
from tests.support.positions import A_SUIT_EACH, cards, start

#: Seats 0 and 1 share the points by trick 9, while the jack of diamonds is still out.
HANDS = [
    "2C AC KC 2D 2S 3S 4S 5S 6S 7S 8S 9S TS",
    "3C 4C 5C 6C 7C 8C 9C TC JC QC AD KD QD",
    "2H 3H 4H 5H 6H 7H 8H 3D 4D 5D 6D 7D JD",
    "9H TH JH QH KH AH QS JS KS AS 8D 9D TD",
]
TRICKS = [
    "2C 3C 3D AS",
    "4C 2H 9H AC",
    "KC 5C 3H TH",
    "2D QD 4D 8D",
    "6C 4H JH 2S",
    "7C 5H QH 3S",
    "8C 6H KH 4S",
    "9C 7H AH 5S",
    "TC 8H QS 6S",
]


def after_nine_tricks(**rules):
    game = start([[hand.split() for hand in HANDS]], seating="join", passing=["hold"], **rules)
    for card in " ".join(TRICKS).split():
        [turn] = game.turns()
        game, happened = game.move(turn, [card])
    return game, happened


def test_a_round_is_scored_once_every_point_is_taken():
    game, happened = after_nine_tricks(max_rounds=1)

    assert (game.totals, len(game.rounds[0].tricks)) == ((4, 22, 0, 0), 13)
    assert [event.early_finish for event in happened if event.type == "played"] == [
        False,
        *[True] * 16,
    ]


@pytest.mark.parametrize(
    "rules", [{"jack_of_diamonds": -10}, {"no_tricks_bonus": -5}, {"finish_early": False}]
)
def test_play_goes_on_while_a_score_can_change_or_the_table_wants_it(rules):
    game, _ = after_nine_tricks(**rules)

    assert game.turns() == [Turn(1, 1, 10)]


def test_only_the_last_trick_plays_itself_while_points_are_out():
    game = start([A_SUIT_EACH], seating="join", passing=["hold"], max_rounds=1)
    moves = 0
    while not game.winners:
        [turn] = game.turns()
        game, _ = game.move(turn, game.choices(turn)[1][:1])
        moves += 1

    assert moves == 48


@pytest.mark.parametrize(
    ("rules", "finishing"),
    [
        ({}, True),
        ({"sun": 52}, False),
        ({"sun": 52, "moon": "off"}, True),
        ({"no_tricks_bonus": -5}, True),
    ],
)
def test_a_moon_settles_the_round_unless_it_could_become_a_sun(rules, finishing):
    plays = cards("2C 2H 3H 4H 3C 5H 6H 7H 4C 8H 9H TH 5C JH QH KH 6C AH QS 2D")
    dealt = tuple(in_order(plays[seat::SEATS]) for seat in range(SEATS))
    round_ = Round(Rules(passing=("hold",), **rules), 1, 3, dealt, plays=plays)

    assert round_.finishing == finishing
