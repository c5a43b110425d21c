"""What every level promises: legal moves, from its own view and seed alone."""

import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from games.bots import LEVELS, choose, choose_safely, learned, prepare
from games.rules.cards import SEATS, in_order, suit
from games.rules.deals import Deals
from games.rules.game import Game
from games.rules.sight import sight
from tests.bots.helpers import (
    HOLD,
    after_random_play,
    move,
    play,
    queen_on_the_table,
    random_rules,
    start,
    view_of,
)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("seed", range(4))
def test_every_level_finishes_games_under_random_house_rules(level, seed, monkeypatch):
    monkeypatch.setattr(learned, "WORLDS", 4)
    random = Random(f"{level}{seed}")
    no_target = {"target_score": None, "exact_target": "lose"} if seed == 0 else {}
    rules = random_rules(random, max_rounds=2, boards=random.randint(1, 2), **no_target)
    game, _ = Game.start(rules, Deals(random.randbytes(8)))

    while turns := game.turns():
        seat = random.choice(turns).seat
        first = next(turn for turn in turns if turn.seat == seat)
        answer = choose(level, sight(game, seat), random.getrandbits(32))
        assert answer["turn"] == first.id
        game, _ = game.move(first, answer["pick"])

    assert game.status == "finished"


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_player_ducks_the_queen_when_the_points_are_already_split(level):
    view = view_of(queen_on_the_table())
    assert view["turns"][0]["options"] == ["4D", "QD"]

    assert {choose(level, view, seed)["pick"][0] for seed in range(8)} == {"4D"}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("cards_played", [0, 5, 18, 31])
def test_swapping_unseen_cards_between_opponents_does_not_change_the_pick(level, cards_played):
    game = after_random_play(cards_played, cards_played, HOLD)
    round_ = game.rounds[0]
    left, right = (round_.to_play + 1) % SEATS, (round_.to_play - 1) % SEATS
    one, other = next(
        (a, b) for a in round_.hand(left) for b in round_.hand(right) if suit(a) == suit(b)
    )
    swap = {one: other, other: one}
    dealt = tuple(in_order(swap.get(card, card) for card in hand) for hand in round_.dealt)
    swapped = replace(game, rounds=(replace(round_, dealt=dealt),))

    assert choose(level, view_of(swapped), 7) == choose(level, view_of(game), 7)


def test_medium_passes_an_unguarded_queen_and_keeps_its_low_spades():
    hands = [
        "2C 3C 4C 5C 2D 3D 4D 2H 3H AH 2S QS AS",
        "6C 7C 8C 5D 6D 7D 4H 5H 6H 3S 4S 5S 6S",
        "9C TC JC 8D 9D TD 7H 8H 9H TH 7S 8S 9S",
        "QC KC AC JD QD KD AD JH QH KH TS JS KS",
    ]

    assert set(choose("medium", view_of(start(hands=hands)), 0)["pick"]) == {"QS", "AS", "AH"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_void_player_sheds_a_bare_queen(level):
    hands = [
        "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S",
        "6C 5D 6D 7D 8D 9D TD 5H 6H 7H 8H 9H QS",
        "7C 8C 9C TC JD QD TH JH 5S 6S 7S 8S 9S",
        "JC QC KC AC KD AD QH KH AH TS JS KS AS",
    ]
    game = play(start(rules=HOLD, hands=hands), "2C 6C 7C JC  QC 3C")

    assert choose(level, view_of(game), 0)["pick"] == ["QS"]


def test_a_sound_level_answers_for_itself_and_logs_nothing(caplog):
    prepare()
    view = view_of(start())

    assert choose_safely("expert", view, 3, budget=60) == choose("expert", view, 3)
    assert not caplog.records


@pytest.mark.parametrize(
    "broken", [lambda position, random: 1 / 0, lambda position, random: ("2C", "2C", "2C")]
)
def test_a_simpler_level_moves_when_one_fails(broken, monkeypatch, caplog):
    monkeypatch.setattr(learned, "expert", broken)
    view = view_of(start())

    assert choose_safely("expert", view, 3, budget=60) == choose("hard", view, 3)
    [record] = caplog.records
    assert record.levelno == logging.ERROR
    assert "expert" in record.message


def test_a_simpler_level_moves_when_one_overruns_even_off_the_main_thread(monkeypatch, caplog):
    released = Event()
    monkeypatch.setattr(learned, "hard", lambda position, random: released.wait())
    game = start()

    with ThreadPoolExecutor(1) as worker:
        answer = worker.submit(choose_safely, "hard", view_of(game), 3, budget=0.05).result()
    released.set()

    assert move(game, answer["pick"]).rounds[0].passes[0]
    assert "The hard bot failed" in caplog.text
    assert "TimeoutError" in caplog.text


def test_the_first_options_are_played_when_every_level_fails(caplog):
    view = view_of(start()) | {"rounds": []}

    assert choose_safely("medium", view, 0)["pick"] == view["turns"][0]["options"][:3]
    assert len(caplog.records) == 2


def test_a_web_process_can_import_the_bots_and_the_coach_without_numpy():
    code = "import sys, games.bots.coach; print({'numpy', 'django'} & set(sys.modules))"

    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
