"""`hearts connect` against the real API."""

import json
import shlex
import signal
from uuid import UUID

import pytest

from games.bots.connect.table import as_in_the_arena
from games.rules.house import Rules
from games.rules.sight import sight
from games.state import snapshot
from tests.bots.helpers import each_form
from tests.players.accounts.helpers import NORTH
from tests.support.people import BotAccount, wait_until
from tests.support.service import ROOT, kill

STARTER = shlex.quote(str(ROOT / "examples/starter_bot.py"))


@each_form
def test_a_program_is_shown_just_what_the_arena_would_show(form, party):
    table = party(rules=Rules(**form, boards=2, seating="join").to_json())
    for moves in (0, 9):
        wanted = table.view()["seq"] + moves
        table.play_until(lambda now, seq=wanted: now["seq"] >= seq)
        seat = table.view()["waiting"][0]["seat"]
        view, game = table.view(seat), snapshot.read(UUID(table.id)).game

        shown = as_in_the_arena(view, view["turns"][0])

        assert json.dumps(shown) == json.dumps(sight(game, seat))


@pytest.fixture
def bot(service):
    """A bot account on a server of its own, with its `owner` and that `server`."""
    server, owner = service.serve(), service.person()
    owner.call("POST", "/me/account", NORTH)
    made = owner.call("POST", "/me/bots", {"name": "Robo"})
    bot = BotAccount(service.http(), made["bot"]["id"], made["token"])
    bot.owner, bot.server = owner, server
    return bot


def test_a_bot_joins_a_table_outlives_the_server_and_stops_when_told(service, bot):
    for token, message in ((bot.owner.token, "/account/bots"), ("-" + "x" * 42, "not accept")):
        refused = service.run(f"hearts connect {service.url} {token} {STARTER}")
        assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)
        assert message in refused.stderr

    rules = {"players": 3, "max_rounds": 1, "ties": "share"}
    table = bot.owner.create(rules=rules, bots=["easy"])
    link = f"{service.url}/tables/{table['id']}?invite={table['invite']}"
    service.environment["HEARTS_TOKEN"] = f"Bearer {bot.token}\n"
    client = service.start(f"hearts connect {service.url}/api/v1/ - {STARTER} --join {link}")
    wait_until(lambda: "seated at" in client.log.read_text())

    kill(bot.server)
    wait_until(lambda: "Trouble with the server" in client.log.read_text())
    service.serve(port=service.url.rpartition(":")[2])
    bot.owner.call("POST", f"/tables/{table['id']}/away")
    wait_until(lambda: "the game is over" in client.log.read_text(), seconds=120)
    client.send_signal(signal.SIGTERM)

    assert client.wait(30) == 0
    assert client.log.read_text().endswith(" Stopped.\n")
    mine = [e for e in bot.events(table["id"]) if (e.get("player") or {}).get("id") == bot.id]
    assert {event.get("by") for event in mine} & {"player", "stand_in"} == {"player"}


def test_a_bot_plays_a_ladder_game_and_is_told_its_standing(service, bot):
    played = service.run(f"hearts connect {service.url} {bot.token} {STARTER} --ladder 1")

    assert played.returncode == 0, played.stderr
    assert "over 4 deals with 0 forfeited; no place yet" in played.stdout
