"""A new password ends whatever the old one allowed."""

import pytest

from players.accounts import passwords
from players.models import Player, Token
from tests.players.accounts.helpers import NEW_PASSWORD, NORTH, PASSWORD, Browser
from tests.support.people import code


@pytest.mark.parametrize(
    ("check", "method", "path", "body"),
    [
        ("sign_in", "POST", "/tokens", {"login": "north", "password": PASSWORD}),
        ("confirm", "PUT", "/me/email", {"email": "south@example.org", "password": PASSWORD}),
        (
            "confirm",
            "PUT",
            "/me/password",
            {"current_password": PASSWORD, "new_password": NEW_PASSWORD},
        ),
    ],
)
def test_a_password_that_is_replaced_just_after_its_check_allows_nothing(
    north, monkeypatch, check, method, path, body
):
    real = getattr(passwords, check)

    def overtaken(*args):
        checked = real(*args)
        Player.objects.update(password="replaced")
        return checked

    monkeypatch.setattr(passwords, check, overtaken)

    assert code(north.send(method, path, body)) == (401, "wrong_credentials")
    assert (Player.objects.get().password, Token.objects.count()) == ("replaced", 1)


def test_a_reset_turns_webhooks_off(north, http, mailed_key):
    north.call("POST", "/me/channels/webhook", {"url": "https://example.org/hook"})
    http().post("/password/forgot", json={"email": NORTH["email"]})

    http().post("/password/reset", json={"key": mailed_key(), "password": NEW_PASSWORD})

    assert not Player.objects.get().channels.get(type="webhook").enabled


def test_a_browser_stays_the_same_device_when_its_guest_signs_up(http):
    browser = Browser(http())
    browser.send("POST", "/session/guest", {"name": "North"})
    before = Token.objects.get()

    browser.send("POST", "/me/account", NORTH)

    after = Token.objects.get()
    assert (after.id, after.session_id != before.session_id) == (before.id, True)
    assert browser.send("GET", "/me").json()["username"] == "north"
