"""The bots with three to six players, partners, and other card values."""

import json
from random import Random

import pytest

from games.bots import LEVELS, choose, learned
from games.bots.arena.match import Match, Result
from games.bots.arena.players import Chance, Level
from games.bots.lines import answer_line
from games.rules.deals import Deals
from games.rules.form import BLACK_MARIA, SPOT
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.round import winning_card
from games.rules.sight import sight
from tests.bots.helpers import FORMS, each_form, move, random_rules, start, view_of
from tests.support.positions import position

CLUBS = "2C 3C 4C 5C"


def picks(level, round_):
    view = sight(Game(round_.rules, Deals(b""), rounds=(round_,)), round_.to_play)
    return {choose(level, view, seed)["pick"][0] for seed in range(12)}


@each_form
def test_the_levels_finish_a_game_through_the_lines_of_hearts_bot(form, monkeypatch):
    monkeypatch.setattr(learned, "WORLDS", 4)
    random = Random(str(form))
    rules = random_rules(random, max_rounds=2, ties="share", passing=["left"], sun=0, **form)
    game, _ = Game.start(rules, Deals(random.randbytes(8)))

    while not game.winners:
        line = json.dumps(view_of(game)).encode()
        game = move(game, json.loads(answer_line(random.choice(LEVELS), line, 0))["pick"])

    assert game.rounds_scored


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("9C AH QS", "KD 4D", "9C"),
        ("9C AH QS", "4D KD", "QS"),
        ("9C AH QS", "4D", "9C"),
        ("9C AH QS", "KD", "QS"),
        ("AH QS", "KD 4D", "AH"),
        ("QS KS", "AS 4S", "KS"),
        ("QS KS", "4S 5S 6S", "KS"),
        ("KD QS", "", "KD"),
    ],
)
def test_a_partner_keeps_points_off_their_own_side(level, hand, trick, card):
    assert picks(level, position(hand, trick, CLUBS, teams=True)) == {card}


@pytest.mark.parametrize("level", ["easy", "medium"])
@pytest.mark.parametrize("form", ["partners", "three_pairs_spot"])
def test_in_whole_games_a_partner_adds_no_point_that_could_be_kept(level, form):
    game, chances = start(rules=Rules(max_rounds=6, **FORMS[form])), 0
    players, values = game.rules.players, game.rules.form.values

    while not game.winners:
        view = view_of(game)
        pick, tricks = choose(level, view, chances)["pick"], game.rounds[0].tricks
        if tricks and (cards := tricks[-1].cards):
            winner = tricks[-1].leader + cards.index(winning_card(cards))
            worths = {values.get(card, 0) for card in view["turns"][0]["options"]}
            if (view["you"] - winner) % players == players // 2 and len(worths) > 1:
                chances += 1
                assert values.get(pick[0], 0) == min(worths)
        game = move(game, pick)

    assert chances > 2


def test_medium_fears_the_cards_that_the_table_makes_costly():
    assert picks("medium", position("3S KS", "AS", CLUBS, card_points=BLACK_MARIA)) == {"KS"}
    assert picks("medium", position("7D QS", "6C", CLUBS, card_points={"7D": 30})) == {"7D"}
    assert picks("medium", position("9H KH", "2H 3H 4H", CLUBS, card_points=SPOT)) == {"9H"}


@each_form
def test_the_arena_gives_each_contestant_every_seat_once_with_partners_together(form):
    class Witness(Chance):
        def pick(self, view, seed):
            if view["turns"][0]["action"] == "pass":
                seats.append(view["you"])
            return super().pick(view, seed)

    seats, rules = [], Rules(max_rounds=1, **form)
    result = Match((Witness(), Chance()), rules, whole_games=True).play(0)

    assert result == pytest.approx(Result(0, 0, 0.5))
    assert sorted(seats) == list(range(rules.players))
    if rules.teams:
        assert seats == {4: [0, 2, 1, 3], 6: [0, 2, 3, 5, 1, 4]}[rules.players]


@each_form
def test_medium_beats_chance(form):
    match = Match((Level("medium"), Chance()), Rules(**form))

    assert sum(match.play(deal).margin for deal in range(20)) / 20 > 1
