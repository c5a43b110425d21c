import hashlib
import hmac

import pytest

from games.rules.cards import DECK
from games.rules.deals import Deals, parse_deal
from games.rules.draw import Draw
from games.rules.errors import Malformed, OutOfTurn
from games.rules.turns import Turn
from tests.support.positions import A_SUIT_EACH, cards, start


def test_the_lowest_card_deals_and_the_highest_chooses_with_suits_breaking_ties():
    draw = Draw(cards("KH 3D KS 3C"))

    assert (draw.dealer, draw.chooser) == (3, 2)


def test_the_chooser_changes_places_and_the_deal_follows_the_dealer():
    draw = Draw(cards("KH 3D KS 3C")).choose(["3"])

    assert (draw.cards, draw.dealer) == (cards("KH 3D 3C KS"), 2)


def test_nothing_is_dealt_until_the_seat_is_chosen():
    game = start()
    [turn] = game.turns()
    assert (game.status, game.rounds, turn.seat) == ("seating", (), game.draw.chooser)

    game, happened = game.move(turn, ["1"])

    assert [event.type for event in happened] == ["seated", "dealt"]
    assert (game.draw.chooser, game.rounds[0].dealer) == (1, game.draw.dealer)


def test_a_deal_follows_the_published_recipe():
    def key(card):
        return hmac.new(b"secret", f"a,b|7|{card}".encode(), hashlib.sha256).hexdigest()

    deck = sorted(DECK, key=key)
    hands = Deals(b"secret", ("a", "b")).hands(7, dealer=2)

    assert all(card in hands[(2 + 1 + place) % 4] for place, card in enumerate(deck))


def test_a_prepared_deal_must_be_the_whole_deck():
    with pytest.raises(Malformed, match="2C is dealt more than once"):
        parse_deal([A_SUIT_EACH[0], ["2c", *A_SUIT_EACH[1][1:]], *A_SUIT_EACH[2:]])
    with pytest.raises(Malformed, match="4 hands of 13"):
        parse_deal(A_SUIT_EACH[:3])


def play_out(game, number):
    happened = []
    while turn := next((turn for turn in game.turns() if turn.round == number), None):
        count, options = game.choices(turn)
        game, more = game.move(turn, options[:count])
        happened += more
    return game, [
        (e.type, e.round) for e in happened if e.type in ("scored", "dealt", "game_ended")
    ]


def test_boards_are_played_in_any_order_and_scored_in_round_order():
    game = start(seating="join", boards=2, target_score=500)

    game, news = play_out(game, 2)
    assert (news, game.totals, sum(game.round(2).points)) == ([], (0, 0, 0, 0), 26)

    game, news = play_out(game, 1)
    assert news == [("scored", 1), ("scored", 2), ("dealt", 3), ("dealt", 4)]


def test_the_end_is_tested_only_when_the_batch_is_scored():
    game = start([A_SUIT_EACH] * 2, seating="join", passing=["hold"], boards=2, target_score=20)

    game, news = play_out(game, 1)
    assert (news, game.status) == ([("scored", 1)], "playing")

    game, _ = play_out(game, 2)
    assert (game.totals, game.winners) == ((0, 52, 52, 52), (0,))


def test_a_turn_that_is_not_open_is_refused():
    game = start([A_SUIT_EACH], seating="join", passing=["hold"])

    with pytest.raises(OutOfTurn):
        game.move(Turn(1, 1, 1), ["2D"])
