"""A bot account is marked wherever its name shows."""

import csv
from io import StringIO

import pytest
from django.utils import translation

from games.admin import overview
from games.bots import LEVELS
from games.notices import mail_text
from games.rules.replay import verify
from games.state import snapshot
from games.stream import pages
from tests.games.admin.helpers import TABLES, download, hurry, page, text


@pytest.fixture
def table(party, person, bot_account):
    anna = person("Anna")
    return hurry(
        party(people=[anna, bot_account(anna)], bots=["easy"] * 2, rules={"max_rounds": 1})
    )


def test_views_lists_events_records_and_profiles_tell_the_bot_and_its_owner(table):
    anna, robo = table.people
    owner = {"id": anna.id, "name": "Anna"}
    marked = {"id": robo.id, "name": "Robo", "bot_account": True, "owner": owner}

    for shown in (table.view(), table.record(), *anna.everything("/tables?mine=true")):
        sitters = [(seat["player"], seat["bot"]) for seat in shown["seats"]]
        assert sitters == [(owner, None), (marked, None), (None, "easy"), (None, "easy")]
    of_the_bot = [event["player"] for event in anna.events(table.id) if event.get("seat") == 1]
    assert of_the_bot
    assert all(player == marked for player in of_the_bot)
    assert anna.call("GET", f"/players/{robo.id}").items() >= marked.items()
    assert anna.call("GET", f"/players/{robo.id}/head-to-head")["player"] == marked
    verify(table.record())


def test_a_stream_needs_no_query_to_name_the_owner(table, django_assert_num_queries):
    with django_assert_num_queries(2):
        events = pages.read(table.id, 0).events[None]
    assert b'"owner"' in events[1][1] + events[3][1]

    state = snapshot.read(table.id)
    with django_assert_num_queries(0):
        assert state.seat(1).player.introduce()["owner"]["name"] == "Anna"


def test_a_shared_round_marks_the_bot_and_names_no_owner(table):
    anna = table.people[0]
    key = anna.call("PUT", f"{table.path}/rounds/1/share")["key"]
    shared = anna.send("GET", f"/shared-round?key={key}")

    assert [seat["bot_account"] for seat in shared.json()["seats"]] == [False, True, False, False]
    assert anna.id not in shared.text


def test_notices_mark_the_bot(table):
    view = table.view()
    with translation.override("en"):
        names = [mail_text.name(view, seat) for seat in view["seats"]]

    assert names == ["Anna", "Robo (bot account)", "Chip", "Dot"]


def test_the_admin_does_not_count_a_bot_account_among_people(party, person, bot_account):
    hurry(party(people=[bot_account(person())], bots=["easy"] * 3, rules={"max_rounds": 1}))

    assert [row["games"] for row in overview._against_bots()] == [0] * len(LEVELS)


def test_the_admin_and_its_csv_mark_the_bot(table, root):
    assert "Robo (bot account)" in text(root.get(TABLES))
    game = text(root.get(page(table)))
    assert "Robo (bot account) sat down" in game
    assert "Robo" not in game.replace("Robo (bot account)", "").replace('"name": "Robo"', "")

    rows = csv.DictReader(StringIO(download(root.get(f"{TABLES}scores.csv")).decode("utf-8-sig")))
    assert [(row["player"], row["bot_account"]) for row in rows] == [
        ("Anna", "0"),
        ("Robo (bot account)", "1"),
        ("Easy bot #2", "0"),
        ("Easy bot #3", "0"),
    ]
