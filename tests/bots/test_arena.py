import json
import shlex
import sys

import pytest

from games.bots.arena.match import Match, Result
from games.bots.arena.players import Level, Program, player_named
from games.bots.arena.results import Results
from games.rules.errors import Malformed
from games.rules.house import Rules


def match(first="medium", second="easy", rules=None, **more):
    sides = [Level(side) if isinstance(side, str) else side for side in (first, second)]
    return Match(tuple(sides), rules or Rules(), **more)


def program(code, time_limit=60):
    return Program(shlex.join([sys.executable, "-c", code]), time_limit)


class Witness(Level):
    def __init__(self, name):
        super().__init__(name)
        self.views = []

    def pick(self, view, seed):
        self.views.append(view)
        return super().pick(view, seed)


def test_a_level_draws_every_duplicate_deal_with_itself():
    games = match("easy", "easy", Rules(target_score=30), whole_games=True)

    assert [games.play(deal) for deal in range(3)] == [Result(n, 0, 0.5) for n in range(3)]


def test_the_stronger_level_has_the_positive_margin():
    duel = match("hard", "easy")

    assert sum(duel.play(deal).margin for deal in range(24)) / 24 > 1


def test_the_passing_rotates_and_each_side_sits_everywhere():
    witness = Witness("easy")
    for deal in range(4):
        match(witness).play(deal)

    seen = {(view["rounds"][0]["passing"], view["you"]) for view in witness.views}
    assert seen == {(passing, seat) for passing in Rules().passing for seat in range(4)}


@pytest.mark.parametrize(
    ("blind", "secret"),
    [
        ("jack", lambda view: view["rules"]["jack_of_diamonds"]),
        ("totals", lambda view: any(seat["total"] for seat in view["seats"])),
    ],
)
def test_only_the_second_side_is_blindfolded(blind, secret):
    first, second = Witness("easy"), Witness("easy")
    rules = Rules(jack_of_diamonds=-10, max_rounds=2)
    match(first, second, rules, whole_games=True, blind=blind).play(0)

    assert any(map(secret, first.views))
    assert not any(map(secret, second.views))


def test_an_outside_program_plays_as_the_level_behind_it():
    outsider = program(
        "import sys; from games.bots.lines import answer_line\n"
        "for line in sys.stdin.buffer: print(answer_line('medium', line, 0).lower(), flush=True)"
    )
    results = [match(outsider).play(deal) for deal in range(2)]
    outsider.close()

    assert results == [match("medium").play(deal) for deal in range(2)]
    assert outsider.cpu_seconds > 0


@pytest.mark.parametrize(
    ("code", "time_limit", "fault"),
    [
        ("pass", 60, "stopped"),
        ("input(); input()", 0.05, "no answer"),
        ("input(); print('hello')", 60, "bad answer"),
        ("""input(); print('{"turn": "1.0.0", "pick": ["2C"]}')""", 60, "not 3 of"),
    ],
)
def test_a_deal_is_dropped_when_a_program_fails(code, time_limit, fault):
    outsider = program(code, time_limit)

    assert fault in match(outsider).play(0).fault
    assert outsider.cpu_seconds == 0


@pytest.mark.parametrize("name", ["", "grandmaster", "'unclosed"])
def test_an_unknown_player_is_refused(name):
    with pytest.raises(Malformed):
        player_named(name, 1)


def test_the_summary_gives_the_standard_error_and_counts_dropped_deals():
    results = Results(match())
    for result in (Result(0, 1), Result(1, 3), Result(2, fault="stopped")):
        results.add(result)

    assert list(results.summary()) == [
        "medium v easy: 2 deals, each played twice; 1 dropped",
        "Margin for medium: +2.00 ± 1.00 points a seat a round",
    ]


def test_a_log_from_before_there_were_other_forms_can_go_on(tmp_path):
    heading, log = match().describe(), tmp_path / "match.jsonl"
    for key in ("players", "teams", "card_points"):
        del heading["rules"][key]
    log.write_text(f'{json.dumps(heading)}\n{{"deal": 0, "margin": 6.5}}\n')

    assert Results(match(), log).by_deal == {0: Result(0, 6.5)}


def test_a_log_lets_the_same_match_go_on_and_no_other(tmp_path):
    log = tmp_path / "match.jsonl"
    Results(match(), log).add(Result(0, 6.5))

    assert Results(match(), log).by_deal == {0: Result(0, 6.5)}
    with pytest.raises(Malformed, match="another match"):
        Results(match(seed=1), log)
