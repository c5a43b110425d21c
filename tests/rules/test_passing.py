import pytest

from games.rules.errors import Refusal
from tests.support.positions import A_SUIT_EACH, cards, start


def passing(direction):
    return start([A_SUIT_EACH], seating="join", passing=[direction]).rounds[0]


def all_pass(round_, ranks="A2K"):
    for seat, suit in enumerate("CDHS"):
        round_ = round_.pass_cards(seat, [rank + suit for rank in ranks])
    return round_


@pytest.mark.parametrize(
    ("direction", "received", "opener"),
    [
        ("left", "2S KS AS", 1),
        ("right", "2D KD AD", 3),
        ("across", "2H KH AH", 2),
        ("scatter", "AS 2H KD", 2),
    ],
)
def test_the_cards_go_where_the_direction_says(direction, received, opener):
    round_ = all_pass(passing(direction))

    assert round_.received(0) == cards(received)
    assert round_.waiting_for == (opener,)
    assert [len(round_.hand(seat)) for seat in range(4)] == [13] * 4


def test_nobody_receives_before_all_have_passed():
    round_ = passing("left").pass_cards(0, cards("2C 3C 4C")).pass_cards(1, cards("2D 3D 4D"))

    assert (round_.received(1), len(round_.hand(1))) == ((), 10)
    assert (round_.tricks, round_.waiting_for) == ((), (2, 3))


@pytest.mark.parametrize(
    ("pick", "code"),
    [
        ("2C 3C", "wrong_count"),
        ("2C 2C 3C", "wrong_count"),
        ("2C 2C 3C 4C", "wrong_count"),
        ("2D 3D", "wrong_count"),
        ("2C 3C 4D", "card_not_held"),
    ],
)
def test_a_pass_is_three_different_cards_of_the_hand(pick, code):
    with pytest.raises(Refusal) as refused:
        passing("left").pass_cards(0, cards(pick))

    assert refused.value.code == code


def test_the_direction_and_the_deal_go_round():
    game = start(seating="join", boards=5)

    assert [r.passing for r in game.rounds] == ["left", "right", "across", "hold", "left"]
    assert [r.dealer for r in game.rounds] == [3, 0, 1, 2, 3]
