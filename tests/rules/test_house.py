import pytest

from games.rules.errors import BadRules
from games.rules.house import Rules


def test_the_stored_form_is_complete_and_reads_back():
    rules = Rules.from_json({"moon": " Safe", "passing": ["LEFT", "scatter"], "sun": 52})

    assert rules.to_json()["passing"] == ["left", "scatter"]
    assert rules.to_json()["target_score"] == 100
    assert Rules.from_json(rules.to_json()) == rules


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("target_score", 0),
        ("target_score", 501),
        ("target_score", None),
        ("target_score", "100"),
        ("max_rounds", 49),
        ("boards", True),
        ("boards", 1.5),
        ("boards", 13),
        ("boards", None),
        ("sun", 26),
        ("jack_of_diamonds", 10),
        ("no_tricks_bonus", -11),
        ("passing", []),
        ("passing", "left"),
        ("passing", ["left"] * 17),
        ("passing", [["left"]]),
        ("moon", "half"),
        ("finish_early", 1),
        ("jokers", True),
    ],
)
def test_a_bad_rule_is_refused_by_name(key, value):
    with pytest.raises(BadRules) as refused:
        Rules.from_json({key: value})

    assert list(refused.value.errors) == [key]


def test_a_game_needs_no_target_if_it_has_a_length():
    assert Rules.from_json({"target_score": None, "max_rounds": 4}).target_score is None
