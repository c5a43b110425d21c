"""Three to six players, partners, and other card values."""

import pickle
from dataclasses import replace

import pytest

from games.rules import scoring
from games.rules.cards import DECK
from games.rules.deals import Deals, parse_deal
from games.rules.errors import BadRules, Illegal, Malformed
from games.rules.form import BLACK_MARIA, SPOT
from games.rules.house import Rules
from games.rules.memory import memory_aid
from games.rules.orders import Orders
from games.rules.turns import Turn
from tests.support.positions import cards, position, refusal, start, taking, whole_suit

CLUBS = "2C 3C 4C 5C"
HEARTS = " ".join(whole_suit("H"))
NO_HEARTS = dict.fromkeys(whole_suit("H"), 0)


@pytest.mark.parametrize(
    ("players", "left_out", "hand", "passing"),
    [
        (3, "2D", 17, "left right hold"),
        (4, "", 13, "left right across hold"),
        (5, "2C 2D", 10, "left right hold"),
        (6, "2C 3C 2D 2S", 8, "left right across hold"),
    ],
)
def test_the_deck_and_the_passes_go_by_the_number_of_players(players, left_out, hand, passing):
    game = start(players=players, seating="join")
    [round_] = game.rounds

    assert [len(each) for each in round_.dealt] == [hand] * players
    assert set(DECK).difference(*round_.dealt) == set(cards(left_out))
    assert game.rules.to_json()["passing"] == passing.split()
    assert (round_.dealer, game.totals) == (players - 1, (0,) * players)


@pytest.mark.parametrize(
    ("given", "keys"),
    [
        ({"players": 2}, "players"),
        ({"players": 7}, "players"),
        ({"players": 3, "teams": True}, "players teams"),
        ({"players": 5, "teams": True, "passing": ["across"]}, "passing players teams"),
        ({"players": 6, "passing": ["left", "scatter"]}, "passing players"),
        ({"players": 3, "card_points": {"2d": 0}}, "card_points players"),
        ({"card_points": {"JD": 0}, "jack_of_diamonds": -10}, "card_points jack_of_diamonds"),
        ({"card_points": NO_HEARTS | {"QS": 0}}, "card_points"),
        ({"card_points": BLACK_MARIA, "sun": 43}, "card_points sun"),
        ({"card_points": BLACK_MARIA, "sun": 1001}, "sun"),
        ({"sun": 105}, "sun"),
        *(({"card_points": {"KS": worth}}, "card_points") for worth in (-1, 51, True, "5", 1.5)),
        *(({"card_points": bad}, "card_points") for bad in (None, [], "KS", {"1X": 1})),
        ({"card_points": {"10h": 2, "TH": 2}}, "card_points"),
        ({"card_points": {" " * n + "KS": 1 for n in range(53)}}, "card_points"),
    ],
)
def test_impossible_rules_are_refused_under_every_key_concerned(given, keys):
    with pytest.raises(BadRules) as refused:
        Rules.from_json(given)

    assert sorted(refused.value.errors) == keys.split()


@pytest.mark.parametrize(("values", "sun"), [(BLACK_MARIA, 44), (SPOT, 1000), (NO_HEARTS, 14)])
def test_a_sun_need_only_be_worth_more_than_the_cards(values, sun):
    assert Rules.from_json({"card_points": values, "sun": sun}).sun == sun


def test_card_values_are_read_as_people_type_them_and_cannot_change():
    given = {" k s": 10, "10h": 2, "Q♠️": 20}
    rules = Rules.from_json({"card_points": given})
    given.clear()
    rules.to_json()["card_points"].clear()

    assert rules.to_json()["card_points"] == {"TH": 2, "QS": 20, "KS": 10}
    assert {rules} == {Rules(card_points={"QS": 20, "KS": 10, "TH": 2})}
    assert pickle.loads(pickle.dumps(rules)) == rules
    with pytest.raises(TypeError):
        rules.card_points["KS"] = 0


def test_only_a_real_difference_makes_another_form():
    same = {"players": 4, "teams": False, "card_points": {"qs": 13, "2H": 1, "2C": 0}}

    assert Rules.from_json(same) == Rules.from_json({}) == Rules()
    assert Rules(jack_of_diamonds=-10, boards=4).is_standard_form
    for other in (Rules(players=3), Rules(teams=True), Rules(card_points={"QS": 12})):
        assert not other.is_standard_form


def test_the_usual_passes_follow_a_change_of_players_and_agreed_ones_stay():
    three = Rules(boards=2).amended({"players": 3})

    assert three == Rules(boards=2, players=3, passing=("left", "right", "hold"))
    assert three.amended({"players": 4}) == Rules(boards=2)
    assert Rules(passing=("left",)).amended({"players": 5}).passing == ("left",)


def test_a_prepared_deal_must_share_out_the_tables_own_deck():
    five = Rules(players=5)
    hands = Deals(b"").hands(1, 0, five)

    assert parse_deal([[card.lower() for card in hand] for hand in hands], five) == hands
    with pytest.raises(Malformed, match="2D is left out when 5 play"):
        parse_deal([("2D", *hands[0][1:]), *hands[1:]], five)
    with pytest.raises(Malformed, match="5 hands of 10"):
        parse_deal(Deals(b"").hands(1, 0), five)


def test_the_draw_offers_only_the_tables_seats():
    game = start(players=3)

    with pytest.raises(Malformed, match=r"0, 1, 2\."):
        game.move(game.turns()[0], ["3"])


def test_the_seventeenth_trick_has_a_turn_id():
    assert Turn.parse(2, Turn(2, 1, 17).id) == Turn(2, 1, 17)


@pytest.mark.parametrize(("players", "word"), [(3, "two"), (5, "three"), (6, "four")])
def test_the_refusal_names_the_lowest_club_in_the_deck(players, word):
    [round_] = start(players=players, seating="join", passing=["hold"]).rounds

    with pytest.raises(Illegal, match=f"You must lead the {word} of clubs."):
        round_.play(round_.hand(round_.to_play)[-1])


def test_the_first_trick_ban_covers_the_cards_that_are_worth_something():
    black_maria = position("4D 9H QS KS AS", "2C", card_points=BLACK_MARIA)

    assert black_maria.legal_cards() == cards("4D")
    assert position("4D 9H QS", "2C", card_points={"QS": 0}).legal_cards() == cards("4D QS")
    assert position("5C KC", "2C", card_points={"KC": 3}).legal_cards() == cards("5C")
    with pytest.raises(Illegal, match="A card that is worth points"):
        black_maria.play("KS")


def test_hearts_must_be_broken_even_when_they_are_worth_nothing():
    assert refusal(position("9H QS", "", CLUBS, card_points=NO_HEARTS), "9H") == "hearts_not_broken"


def scores(*piles, totals=None, **rules):
    round_ = taking(*piles, **rules)
    return scoring.score(round_, totals or (0,) * round_.rules.players)


def test_the_moon_needs_every_penalty_card_and_is_worth_their_sum():
    assert scores((0, f"{HEARTS} QS KS"), (1, "AS"), card_points=BLACK_MARIA) == (36, 7, 0, 0)
    assert scores((0, f"{HEARTS} QS KS AS"), card_points=BLACK_MARIA) == (0, 43, 43, 43)
    assert scores((2, f"{HEARTS} QS"), card_points=SPOT, players=3) == (129, 129, 0)


def test_partners_are_scored_as_one_player():
    bonuses = {"jack_of_diamonds": -10, "no_tricks_bonus": -5}

    assert scores((0, HEARTS), (3, "JD"), (1, "QS"), teams=True, **bonuses) == (13, 3, 13, 3)
    assert scores((0, HEARTS), (4, "QS"), players=6, teams=True, **bonuses) == (13, 13, -5) * 2


def test_partners_shoot_the_moon_and_the_sun_together():
    rest = " ".join(card for card in DECK if card[1] != "H")
    round_ = taking((1, "2H"), (3, f"{HEARTS[3:]} QS"), (0, "2C"), teams=True)

    assert (round_.points, round_.shooters, round_.shooter) == ((0, 1, 0, 25), (1, 3), 3)
    assert scoring.score(round_, (0,) * 4) == (26, 0, 26, 0)
    assert scores((1, HEARTS), (3, rest), teams=True, sun=52, moon="subtract") == (0, -52) * 2


@pytest.mark.parametrize(("ours", "expected"), [(99, (0, 26)), (106, (-26, 0))])
def test_a_safe_moon_adds_if_it_leaves_the_side_alone_in_the_lead(ours, expected):
    moon = (0, HEARTS), (2, "QS")

    assert scores(*moon, totals=(ours, 80) * 2, teams=True, moon="safe") == expected * 2


def test_partners_do_not_tie_with_each_other():
    rules = Rules(players=6, teams=True, ties="play_on")

    assert scoring.rounds_to_deal(rules, (40, 100, 60) * 2, 5) == 0
    assert scoring.rounds_to_deal(rules, (40, 100, 40) * 2, 5) == 1
    assert scoring.places(rules, (40, 100, 60) * 2) == (1, 3, 2) * 2
    assert scoring.places(replace(rules, teams=False), (40, 100, 60) * 2) == (1, 5, 3) * 2


def test_the_memory_aid_counts_the_tables_deck_and_sides():
    round_ = position("9D", "", "4C 5C 2H 3H 6C AC", players=6, teams=True)
    aid = memory_aid(round_, round_.to_play)

    assert [each["out"] for each in aid["suits"]] == [7, 11, 11, 12]
    assert aid["suits"][0]["void"] == [2, 3]
    assert aid["could_shoot"] == [2, 5]


@pytest.mark.parametrize(
    ("hand", "rules", "card"),
    [
        ("4H 5H", {"card_points": SPOT}, None),
        ("JS QS", {"card_points": {"QS": 0}}, "JS"),
        ("JS QS", {"card_points": {"QS": 0}, "queen_breaks_hearts": True}, None),
        ("KS AS", {"card_points": BLACK_MARIA}, None),
        ("JD QD", {"card_points": {"JD": 4}}, None),
    ],
)
def test_cards_are_equivalent_by_the_tables_values(hand, rules, card):
    assert Orders(forced=True).card(position(hand, "6C", CLUBS, **rules)) == card


@pytest.mark.parametrize(
    ("hand", "trick", "values", "card"),
    [
        ("AH KS AS", "4D", BLACK_MARIA, "KS"),
        ("AH 2H AS", "4D", SPOT, "AH"),
        ("7C QS", "4D", {"7C": 20}, "7C"),
        ("3S QS KS", "AS", {"QS": 0}, "KS"),
        ("3S QS KS", "AS", {"KS": 20}, "KS"),
        ("3D 8D KD", "TD", {"3D": 5}, "3D"),
    ],
)
def test_the_habit_sheds_the_costliest_card_first(hand, trick, values, card):
    round_ = position(hand, trick, CLUBS, card_points=values)

    assert Orders(habit="brisk").card(round_) == card


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("9C AH QS", "KD 4D", "9C"),
        ("9C AH QS", "4D KD", "QS"),
        ("9C AH QS", "4D", "9C"),
        ("9C AH QS", "KD", "QS"),
        ("3H 9H", "AH 4H", "9H"),
        ("AH QS", "KD 4D", None),
        ("3S QS", "AS 4S", "3S"),
        ("QS AS", "KS 4S", None),
        ("QS", "KS 4S", "QS"),
    ],
)
def test_the_habit_never_drops_points_on_a_partner(hand, trick, card):
    assert Orders(habit="brisk").card(position(hand, trick, CLUBS, teams=True)) == card


def test_a_duck_spares_a_partner_but_a_named_card_is_played():
    def ordered(entry):
        round_ = position("3S QS", "AS 4S", CLUBS, teams=True)
        return Orders(default={"follow": {"S": [entry]}}).card(round_)

    assert (ordered("duck"), ordered("QS")) == ("3S", "QS")


def test_the_moon_guard_watches_sides():
    # Seat 3 takes two hearts, and then seat 1 does, and leads.
    before, habit = f"{CLUBS} KC 2H 3H 6C 7C 4H AC 5H", Orders(habit="brisk")

    assert habit.card(position("2D 9D", "TD", before)) == "9D"
    assert habit.card(position("2D 9D", "TD", before, teams=True)) is None
    assert habit.card(position("2D 9D", "TD JD", before, teams=True)) == "9D"


def test_the_moon_guard_goes_by_the_cards_that_count():
    def card(before):
        values = {**NO_HEARTS, **BLACK_MARIA}
        return Orders(habit="brisk").card(position("2D 9D", "TD", before, card_points=values))

    assert card(f"{CLUBS} AC 2H 3H QS KC 4H 5H 7C") == "9D"
    assert card(f"{CLUBS} AC KS 6C QS") is None
