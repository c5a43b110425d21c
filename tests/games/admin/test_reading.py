"""A game's page, the exports, the overview and the demonstration."""

import csv
import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.admin import tables
from games.models import By, Event, Round, Score, Table, Trick
from tests.games.admin.helpers import TABLES, cards_played, download, hurry, listed, page, text

ONE_ROUND = {"max_rounds": 1}


def test_a_game_page_has_every_move_with_its_time_and_maker(party, root, time):
    table = party(bots=["easy"], rules=ONE_ROUND)
    for count, by in enumerate((By.PLAYER, By.ORDERS, By.STAND_IN), start=1):
        hurry(table, cards_played(4 * count), by)
        time.traveller.shift(60)
    table.people[1].call("POST", f"{table.path}/leave")
    answer = root.get(page(hurry(table)))
    [round_], [recorded] = answer.context["story"].rounds.values(), table.record()["rounds"]
    passes, *tricks = round_.lines

    assert [move.cards.split() for move in passes.by_seat] == recorded["passes"]
    assert [line.label for line in tricks] == [str(number) for number in range(1, 14)]
    for line, trick in zip(tricks, recorded["tricks"], strict=True):
        moves = line.by_seat[trick["leader"] :] + line.by_seat[: trick["leader"]]
        assert [move.cards for move in moves] == trick["cards"]
        assert [seat for seat, move in enumerate(line.by_seat) if move.wins] == [trick["winner"]]
    for words in (
        "by the player 04 Jan 09:00:00",
        "by their orders 04 Jan 09:01:00",
        "by a stand-in (Player 1) 04 Jan 09:02:00",
        "by a bot",
        "by the early finish",
        "Player 1 gave up seat 1 (left)",
    ):
        assert words in text(answer)


def test_the_pages_are_in_english_and_a_name_stays_text(party, person, staff):
    name, client = "</script><img src=x>", staff(language="lv")
    table = party(name=name, people=[person(name)], bots=["easy"] * 3, rules=ONE_ROUND)
    client.cookies["django_language"] = "lv"
    player = f"/admin/players/player/{table.people[0].id}/change/"

    for address in (TABLES, page(hurry(table)), player):
        said = client.get(address, headers={"Accept-Language": "lv"}).text
        assert ("<img src=x" in said, "&lt;img src=x" in said) == (False, True)
        assert "Log out" in said


def test_verify_says_what_holds_and_what_does_not(party, root, monkeypatch):
    good, bad = (hurry(party(name=name, rules=ONE_ROUND)) for name in ("Good", "Bad"))
    live = hurry(party(name="Live"), lambda game: game.rounds_scored)
    Trick.objects.filter(round__table=bad.id, number=3).update(cards=["2C"] * 4)
    ticked = {"action": "verify", "index": 0, "_selected_action": [bad.id, live.id]}

    one = text(root.get(page(good, "verify"), follow=True))
    several = text(root.post(TABLES, ticked, follow=True))
    monkeypatch.setattr(tables, "MOST_VERIFIED", 1)

    assert "“Good” verifies. Rounds replayed: 1." in one
    assert "Deals that follow from the secret: 1." in one
    assert "“Bad” does not verify. round 1, trick 3" in several
    assert "secret: 0. The others wait for the end of the game." in several
    assert "run `hearts verify`" in text(root.post(TABLES, ticked, follow=True))


def test_exported_records_are_the_apis_and_verify(party, root, tmp_path, capsys):
    older, newer = (hurry(party(name="Club", rules=ONE_ROUND)) for _ in range(2))
    party(name="Other")
    ticked = {"action": "export_records", "index": 0, "_selected_action": [older.id]}

    lines = download(root.get(f"{TABLES}records.jsonl?q=club"))
    (file := tmp_path / "records.jsonl").write_bytes(lines)
    call_command("verify", file)

    assert [*map(json.loads, lines.splitlines())] == [newer.record(), older.record()]
    assert "Records: 2.\nRounds replayed: 2." in capsys.readouterr().out
    assert json.loads(download(root.post(TABLES, ticked))) == older.record()


def test_scores_open_in_a_spreadsheet_as_they_were_typed(party, person, root):
    people = [person(name) for name in ("=1+1", "Jānis", 'a;@b, "c"')]
    rules = ONE_ROUND | {"jack_of_diamonds": -10}
    table = hurry(party(name="-2", people=people, bots=["easy"], rules=rules))
    Score.objects.filter(seat=0).update(score=-10)

    data = download(root.get(f"{TABLES}scores.csv"))
    rows = list(csv.DictReader(StringIO(data.decode("utf-8-sig"))))

    assert data.startswith(b"\xef\xbb\xbf")
    assert [row["player"] for row in rows] == ["'=1+1", "Jānis", 'a;\'@b, "c"', "Easy bot #3"]
    assert (rows[0]["name"], rows[0]["score"]) == ("'-2", "-10")
    assert [int(row["total"]) for row in rows] == table.record()["rounds"][0]["totals"]


def test_the_overview_counts_games_and_compares_people_with_bots(party, root):
    table = hurry(party(bots=["easy", "easy", "hard"], rules=ONE_ROUND))
    party(bots=["expert"] * 3)
    mine, *easy, hard = table.record()["rounds"][0]["totals"]

    shown = root.get(f"{TABLES}overview/").context
    levels = {row["level"]: row for row in shown["levels"]}

    assert (shown["days"][0]["games"], shown["days"][0]["finished"]) == (2, 1)
    assert [row["games"] for row in levels.values()] == [1, 0, 1, 0]
    assert (levels["easy"]["pairs"], levels["easy"]["bots"]) == (2, sum(easy) / 2)
    assert levels["easy"]["ahead"] == sum(mine < total for total in easy)
    assert (levels["hard"]["people"], levels["hard"]["bots"]) == (mine, hard)


def test_the_demo_plays_last_fridays_game_and_leaves_one_stuck(root, time, capsys, monkeypatch):
    monkeypatch.setattr("games.management.commands.demo.call_command", lambda *_, **__: None)

    call_command("demo", games=1)
    friday = Table.objects.get(status="finished")

    assert "1/1" in capsys.readouterr().err
    assert listed(root, day="2027-01-01", status__exact="finished") == {"Friday evening"}
    assert listed(root, stuck="yes") == {"The long game"}
    assert f"from the secret: {Round.objects.filter(table=friday).count()}." in text(
        root.get(page(friday, "verify"), follow=True)
    )
    times = list(Event.objects.filter(table=friday).order_by("seq").values_list("at", flat=True))
    assert times == sorted(times)
    with pytest.raises(CommandError, match="1 or more"):
        call_command("demo", games=0)
