"""A table says whether it will be rated, and is then as good as its word."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.rules.cards import DECK
from tests.support.people import code

DEAL = [list(DECK[seat::4]) for seat in range(4)]


@pytest.mark.parametrize(
    ("terms", "reasons"),
    [
        ({}, []),
        ({"rated": True, "rules": {"boards": 4}}, []),
        ({"rated": False}, ["declined"]),
        ({"rules": {"target_score": 50}}, ["house_rules"]),
        ({"turn_seconds": None}, ["no_clock"]),
        ({"deals": [DEAL]}, ["prepared_deals"]),
        ({"hints": True, "rated": False}, ["declined", "hints"]),
        ({"bots": ["easy"]}, ["bots"]),
    ],
)
def test_the_reasons_before_the_start_are_those_after_it(member, terms, reasons):
    view = table = member("Host").create(**{"turn_seconds": 60} | terms)
    assert (table["rated"], table["unrated_because"]) == (False, reasons)

    for n in range(3 - len(terms.get("bots", ()))):
        view = member(f"Friend{n}").join(table)

    assert (view["rated"], view["unrated_because"]) == (not reasons, reasons)


def test_a_guest_keeps_a_table_from_being_rated_for_as_long_as_they_sit_there(member, person):
    host, guest = member("Host"), person()
    table = host.create(turn_seconds=60)

    assert guest.join(table)["unrated_because"] == ["unverified_player"]
    assert host.everything("/tables?mine=true")[0]["unrated_because"] == ["unverified_player"]
    guest.call("POST", f"/tables/{table['id']}/leave")
    assert host.everything("/tables?mine=true")[0]["unrated_because"] == []
    for someone in (guest, member("Bo"), member("Cy")):
        view = someone.join(table)
    assert (view["rated"], view["unrated_because"]) == (False, ["unverified_player"])


def test_the_host_can_decline_later_and_a_rematch_keeps_it(member):
    host = member("Host")
    path = f"/tables/{host.create(turn_seconds=60)['id']}"

    assert host.call("PATCH", path, {"rated": False})["unrated_because"] == ["declined"]
    host.call("POST", f"{path}/cancel")
    assert host.call("POST", f"{path}/rematch")["unrated_because"] == ["declined"]


def test_a_list_costs_no_query_for_each_row(person):
    def queries():
        with CaptureQueriesContext(connection) as made:
            reader.call("GET", "/tables")
        return len(made)

    reader = person()
    person().create(visibility="public")
    with_one = queries()
    for _ in range(3):
        person().create(visibility="public")

    assert queries() == with_one


def match(someone):
    return someone.send("POST", "/quick-match", {"preset": "rated"})


def test_the_rated_quick_match_is_rated(member):
    views = [match(member(f"Player{n}")).json() for n in range(4)]

    assert len({view["id"] for view in views}) == 1
    assert (views[-1]["rated"], views[-1]["turn_seconds"]) == (True, 60)


def test_whoever_came_first_cannot_spoil_it_with_a_bot(member):
    host = member("Host")
    table = match(host).json()
    match(member("Second"))

    refused = host.send("PUT", f"/tables/{table['id']}/seats/3", {"bot": "easy"})

    assert code(refused) == (403, "cannot_be_rated")


def test_a_guest_cannot_spoil_it_by_any_door(member, person):
    table, guest = match(member("Host")).json(), person()

    for refused in (
        match(guest),
        guest.send("POST", f"/tables/{table['id']}/join"),
        guest.send("POST", "/join", {"code": table["code"]}),
    ):
        assert code(refused) == (403, "cannot_be_rated")


@pytest.mark.parametrize("terms", [{"bots": ["easy"]}, {"hints": True}, {"rated": False}, None])
def test_it_passes_over_a_table_that_will_not_be_rated(member, person, terms):
    host = member("Host") if terms else person("Guest")
    spoilt = host.create(preset="rated", visibility="public", **terms or {})

    assert match(member("Seeker")).json()["id"] != spoilt["id"]
    assert person().join(spoilt)["you"] == 1
