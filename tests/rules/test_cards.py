import pytest

from games.rules.cards import parse_card
from games.rules.errors import Malformed


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("qs", "QS"),
        ("10h", "TH"),
        (" 10 D\r\n", "TD"),
        ("Q♠", "QS"),
        ("a♥\ufe0f", "AH"),
        ("2♧", "2C"),
    ],
)
def test_a_card_is_read_as_people_type_it(typed, card):
    assert parse_card(typed) == card


@pytest.mark.parametrize("typed", ["", "1H", "11C", "SQ", "QSS", "Q", "100H", "joker"])
def test_anything_else_is_no_card(typed):
    with pytest.raises(Malformed, match="is not a card"):
        parse_card(typed)
