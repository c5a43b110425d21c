"""Sitting down with nothing but a short code."""

import io
import re

import pytest
import segno
from django.core.cache import caches

from common.limits import LIMITS
from games.models import Table
from games.models.table import CODE_SYMBOLS
from games.state import join_codes
from players.models import Player
from tests.support.people import code

WRONG = "22222222"


def join(someone, typed, **body):
    return someone.send("POST", "/join", {"code": typed, **body})


@pytest.fixture
def limited(settings):
    settings.THROTTLE = True
    for cache in caches.all():
        cache.clear()


@pytest.mark.parametrize(
    "typed",
    [
        "K7MX42RH",
        "k7mx42rh",
        " k7mx 42rh\n",
        "K7-MX-42-RH.",
        "K7MX\N{EN DASH}42RH",
        "\N{FULLWIDTH LATIN CAPITAL LETTER K}7MX\N{NO-BREAK SPACE}42RH",
        "https://hearts.example.org/join/K7MX42RH?from=chat",
        "https://hearts.example.org/join/K7MX42RH#top",
        "https://hearts.example.org/join?code=k7mx-42rh&from=chat",
        "Code: K7MX 42RH",
    ],
)
def test_a_code_is_enough_however_it_is_typed(person, typed):
    table = person().create()
    Table.objects.update(code="K7MX42RH")

    view = join(person(), typed, entropy="east42").json()

    assert (view["id"], view["you"], view["code"]) == (table["id"], 1, "K7MX42RH")
    assert view["fairness"]["entropy"] == ["east42"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(WRONG, "No open table"), ("K7MX42R", "eight"), ("--", "eight"), ("K7NX42RH", "has N in")],
)
def test_a_wrong_code_is_told_what_is_wrong(person, typed, cause):
    refused = join(person(), typed)

    assert code(refused) == (404, "not_found")
    assert cause in refused.json()["detail"]


def test_only_players_see_the_code(person):
    host, stranger = person(), person()
    table = host.create(visibility="public")
    path = f"/tables/{table['id']}"

    assert re.fullmatch(f"[{CODE_SYMBOLS}]{{8}}", table["code"])
    for route in ("/tables", path, f"{path}?invite={table['invite']}", f"{path}/events"):
        assert table["code"] not in str(stranger.call("GET", route))
    assert table["code"] not in str(host.call("GET", f"{path}/record"))


def test_the_join_that_starts_the_game_can_be_repeated_but_the_code_has_ended(person):
    table, last = person().create(bots=["easy"] * 2), person()

    first, again = join(last, table["code"]).json(), join(last, table["code"]).json()

    assert first == again
    assert (first["status"], first["code"]) == ("seating", None)
    assert code(join(person(), table["code"])) == (404, "not_found")


def test_a_code_ends_when_it_is_renewed_and_when_its_table_is_cancelled(person):
    host = person()
    old = host.create()
    new = host.call("POST", f"/tables/{old['id']}/invite")

    assert code(join(person(), old["code"])) == (404, "not_found")
    assert join(person(), new["code"]).status_code == 200
    assert host.call("POST", f"/tables/{old['id']}/cancel")["code"] is None
    assert code(join(host, new["code"])) == (404, "not_found")


def test_no_two_open_tables_have_one_code(person, monkeypatch):
    drawn = iter(["KKKKKKKK", "KKKKKKKK", "MMMMMMMM"])
    monkeypatch.setattr(join_codes, "new_code", lambda: next(drawn))

    assert [person().create()["code"] for _ in range(2)] == ["KKKKKKKK", "MMMMMMMM"]


def test_blocks_hold(person):
    host, blocked, wary = person(), person(), person()
    host.call("PUT", f"/me/blocks/{blocked.id}")
    wary.call("PUT", f"/me/blocks/{host.id}")
    table = host.create()

    assert code(join(blocked, table["code"])) == (403, "blocked")
    assert code(join(wary, table["code"])) == (403, "blocked_by_you")
    assert join(wary, table["code"], despite_block=True).status_code == 200


def test_a_guesser_is_stopped_even_on_the_right_code(person, limited):
    table, guesser = person().create(), person()
    for _ in range(LIMITS["wrong_codes"].times):
        assert join(guesser, WRONG).status_code == 404

    assert code(join(guesser, table["code"])) == (429, "throttled")
    assert join(person(), table["code"]).status_code == 200


def test_new_guests_and_the_pages_share_the_limit_of_their_address(person, client, limited):
    table = person().create()
    for _ in range(LIMITS["wrong_codes_from"].times):
        assert client.get(f"/join/{WRONG}").status_code == 404

    assert code(join(person(), table["code"])) == (429, "throttled")
    assert int(client.get(f"/join/{table['code']}")["Retry-After"]) > 0
    assert client.get(f"/join/{table['code']}", REMOTE_ADDR="192.0.2.7").status_code == 200


def test_right_codes_are_not_counted(person, limited):
    table, friend = person().create(), person()

    for _ in range(LIMITS["wrong_codes"].times + 1):
        assert join(friend, table["code"]).status_code == 200


def test_the_link_shows_the_invitation_but_not_the_invite(person, client):
    table = person().create(name="Friday")

    for address in (f"/join/{table['code'].lower()}).", f"/join?code={table['code']}"):
        page = client.get(address).text
        assert "Friday" in page
        assert table["invite"] not in page


def test_the_qr_code_holds_the_link_and_is_for_players(person, client):
    host, stranger = person(), person()
    table = host.create(visibility="public")
    expected = io.BytesIO()
    link = segno.make_qr(f"http://testserver/join/{table['code']}")
    link.save(expected, kind="svg", light="white", omitsize=True)

    client.force_login(Player.objects.get(id=host.id))
    assert client.get(f"/tables/{table['id']}/qr").content == expected.getvalue()
    assert client.get(f"/join/{table['code']}").url == f"/tables/{table['id']}"
    client.force_login(Player.objects.get(id=stranger.id))
    assert client.get(f"/tables/{table['id']}/qr").status_code == 403
