from games.rules.house import Rules
from games.rules.round import Round
from tests.support.positions import cards, deal, position, refusal, start

CLUBS = "2C 3C 4C 5C"


def test_the_holder_of_the_two_of_clubs_must_lead_it():
    game = start([deal("", "", "2C 9C")], seating="join", passing=["hold"])

    [turn] = game.turns()
    assert (turn.seat, game.choices(turn)) == (2, (1, ("2C",)))
    assert refusal(game.rounds[0], "9C") == "wrong_opening_lead"


def test_in_round_four_there_is_no_pass_and_only_the_two_of_clubs_has_a_turn():
    game = start([deal("", "", "2C")] * 4, seating="join", boards=4)

    [turn] = [turn for turn in game.turns() if turn.round == 4]
    assert (turn.seat, game.choices(turn)) == (2, (1, ("2C",)))


def test_any_club_may_open_if_the_table_says_so():
    round_ = position(hand="2C 9C 4D", opening_lead="any_club")

    assert round_.legal_cards() == cards("2C 9C")
    assert refusal(round_, "4D") == "wrong_opening_lead"


def test_left_of_the_dealer_opens_with_anything_but_points():
    rules = Rules(passing=("hold",), opening_lead="left_of_dealer")
    round_ = Round(rules, 1, 1, ((), (), cards("9C 4D 2H QS"), ()))

    assert (round_.to_play, round_.legal_cards()) == (2, cards("9C 4D"))


def test_a_player_must_follow_suit():
    round_ = position(hand="9C 4D QS", trick="2C")

    assert round_.legal_cards() == cards("9C")
    assert refusal(round_, "QS") == "must_follow_suit"
    assert refusal(round_, "AC") == "card_not_held"


def test_a_void_player_may_not_shed_points_on_the_first_trick():
    round_ = position(hand="QS AH 9H 4D 7D", trick="2C")

    assert round_.legal_cards() == cards("4D 7D")
    assert refusal(round_, "QS") == refusal(round_, "AH") == "no_points_on_first_trick"
    assert round_.play("4D").plays == cards("2C 4D")


def test_points_may_fall_on_the_first_trick_if_the_hand_holds_nothing_else():
    assert position(hand="QS AH", trick="2C").legal_cards() == cards("AH QS")


def test_the_queen_is_kept_off_a_first_trick_of_spades_unless_she_must_follow():
    opening = {"trick": "5S", "opening_lead": "left_of_dealer"}

    assert position(hand="4S QS 4D", **opening).legal_cards() == cards("4S")
    assert position(hand="QS 4D", **opening).legal_cards() == cards("QS")


def test_a_heart_may_be_led_only_after_one_has_been_played():
    unbroken = position(hand="4H 9C", before=CLUBS)

    assert unbroken.legal_cards() == cards("9C")
    assert refusal(unbroken, "4H") == "hearts_not_broken"
    assert position(hand="4H 9C", before=f"{CLUBS} 6C 2H 7C 8C").legal_cards() == cards("9C 4H")
    assert position(hand="4H 5H", before=CLUBS).legal_cards() == cards("4H 5H")


def test_the_queen_breaks_hearts_only_if_the_table_says_so():
    after_queen = {"hand": "4H 9C", "before": f"{CLUBS} 6C QS 7C 8C"}

    assert position(**after_queen).legal_cards() == cards("9C")
    assert position(**after_queen, queen_breaks_hearts=True).legal_cards() == cards("9C 4H")


def test_a_leader_with_only_the_queen_and_unbroken_hearts_leads_the_queen():
    stuck = {"hand": "4H QS", "before": CLUBS}

    assert position(**stuck).legal_cards() == cards("QS")
    assert position(**stuck, lead_hearts_instead_of_queen=True).legal_cards() == cards("4H QS")


def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads():
    round_ = position(hand="4D", before="2C KC AS 4C")

    assert round_.tricks == ((0, cards("2C KC AS 4C"), 1), (1, (), None))
