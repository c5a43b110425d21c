import json

import pytest

from games import bell
from games.models import Round, Table
from players.models.notices import Kind, OwedNotice
from tests.games.admin.helpers import (
    TABLES,
    cards_played,
    do,
    download,
    hurry,
    logged,
    page,
    text,
)


@pytest.fixture
def steward(staff):
    return staff("repair_table")


def last_event(table):
    return {key: table.people[0].events(table.id)[-1].get(key) for key in ("type", "reason")}


def test_waking_mends_the_schedule_and_calls_a_worker(
    party, steward, worker, monkeypatch, django_capture_on_commit_callbacks
):
    table, rung = party(bots=["easy"] * 3), []
    Table.objects.update(due_at=None, failures=7)
    monkeypatch.setattr(bell, "ring", lambda task, id_: rung.append(str(id_)))

    with django_capture_on_commit_callbacks(execute=True):
        do(steward, page(table, "wake"))
    worker(rung[0])

    assert [wait["seat"] for wait in table.view()["waiting"]] == [0]
    assert Table.objects.get().failures == 0
    assert "Woke the table. Reason: Asked for" in text(steward.get(page(table)))


def test_an_extended_deadline_holds_the_stand_in_back(party, time, staff):
    table = party(turn_seconds=3600)

    do(staff("repair_table"), page(table, "extend"), amount=2, unit="hours")
    deadline = time.ahead(hours=3)
    time.passes(hours=2)

    assert [wait["deadline"] for wait in table.view()["waiting"]] == [deadline] * 4
    assert last_event(table) == {"type": "clocks_moved", "reason": "administrator"}
    assert logged() == ["Extended the deadline by 2 hours. Reason: Asked for"]


def test_a_bot_takes_over_a_seat_and_plays(party, steward, worker):
    table = party()

    do(steward, page(table, "hand-to-bot"), player=table.people[2].id)
    told = last_event(table)
    worker(table.id)

    assert told == {"type": "left", "reason": "administrator"}
    assert [wait["seat"] for wait in table.view()["waiting"]] == [0, 1, 3]
    assert logged() == ["Handed seat 2 to a bot. Reason: Asked for"]


def test_a_refused_repair_says_why_and_changes_nothing(party, steward):
    table, ended = party(bots=["easy"] * 3), hurry(party(rules={"max_rounds": 1}))
    before = list(Table.objects.order_by("id").values())

    for address, form, why in [
        (page(table, "abandon"), {"reason": " "}, "This field is required"),
        (page(table, "extend"), {"amount": 1, "unit": "days"}, "No clock is running"),
        (page(table, "extend"), {"amount": 10**20, "unit": "days"}, "less than or equal to 60"),
        (page(table, "hand-to-bot"), {"player": table.people[0].id}, "Abandon the table instead"),
        (page(table, "hand-to-bot"), {"player": "junk"}, "Select a valid choice"),
        (page(ended, "abandon"), {}, "This table has ended"),
        (page(ended, "wake"), {}, "This table has ended"),
    ]:
        assert why in text(do(steward, address, **form))
    assert (list(Table.objects.order_by("id").values()), logged()) == (before, [])


DAMAGE = {
    "none": lambda: None,
    "hands": lambda: Round.objects.update(hands=[[], [], [], []], passes=[["QS"] * 3] * 4),
    "plays": lambda: Round.objects.update(plays=7),
    "waiting": lambda: Table.objects.update(waiting=[{"seat": 9}]),
    "rules": lambda: Table.objects.update(rules={"moon": "blue"}),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_table_is_abandoned_even_if_it_no_longer_replays(party, steward, damage):
    table = hurry(party(), cards_played(5))
    DAMAGE[damage]()
    Table.objects.update(failures=3)

    said = text(steward.get(page(table)))
    woken = text(do(steward, page(table, "wake")))
    assert text(steward.get(TABLES, {"stuck": "yes"}))
    assert json.loads(download(steward.get(f"{TABLES}records.jsonl")))["id"] == table.id
    do(steward, page(table, "abandon"), reason="Beyond repair")

    assert ("no longer replays" in said, "no longer replays" in woken) == (damage != "none",) * 2
    assert Table.objects.values_list("status", "waiting", "due_at").get() == ("abandoned", [], None)
    assert OwedNotice.objects.filter(kind=Kind.GAME_ENDED).count() == 4
    assert logged()[-1] == "Abandoned the table. Reason: Beyond repair"
    if damage != "rules":
        assert table.view()["status"] == "abandoned"
        assert last_event(table) == {"type": "abandoned", "reason": "administrator"}


def test_nobody_repairs_their_own_table(party, staff):
    table = party()
    seated = staff("repair_table", player=table.people[0])

    assert seated.post(page(table, "abandon"), {"reason": "Losing"}).status_code == 403
    assert table.view()["status"] == "playing"
