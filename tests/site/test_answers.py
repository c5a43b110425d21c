"""Compression, ETags and `limit`."""

import pytest

from tests.support.people import code


def is_compressed(response):
    return response.raise_for_status().headers.get("Content-Encoding") == "gzip"


def test_views_and_lists_are_compressed_to_lengths_that_vary(party):
    table = party()
    me, turn = table.people[0], table.turn(0)

    answers = [me.send("GET", table.path) for _ in range(8)]

    assert all(map(is_compressed, answers))
    assert len({answer.headers["Content-Length"] for answer in answers}) > 1
    assert is_compressed(me.send("GET", "/tables?mine=true"))
    assert is_compressed(me.try_move(table.id, turn, turn["options"][:3]))
    assert not is_compressed(me.send("GET", table.path, headers={"Accept-Encoding": "identity"}))


def test_credentials_streams_and_what_another_site_asks_for_are_not_compressed(http):
    # Django never compresses less than 200 bytes, so the name takes 160.
    browser, name = http(), {"name": "🂱" * 40}
    browser.headers["X-CSRFToken"] = browser.get("/session").json()["csrf_token"]
    signed_in = browser.post("/session/guest", json=name)

    for answer in (signed_in, browser.get("/session"), http().post("/guests", json=name)):
        assert len(answer.content) > 200
        assert not is_compressed(answer)
    assert not is_compressed(browser.get("/stream"))
    assert is_compressed(browser.get("/presets", headers={"Sec-Fetch-Site": "same-origin"}))
    assert not is_compressed(browser.get("/presets", headers={"Sec-Fetch-Site": "cross-site"}))


@pytest.mark.parametrize("path", ["/tables?mine=true", "{}/record", "{}/events", "{}"])
@pytest.mark.parametrize("encoding", ["gzip", "identity"])
def test_what_has_not_changed_is_not_sent_again(party, path, encoding):
    table = party()
    me, path = table.people[0], path.format(table.path)
    headers = {"Accept-Encoding": encoding}
    headers["If-None-Match"] = me.send("GET", path, headers=headers).headers["ETag"]

    whole = me.send("GET", path, headers={"Accept-Encoding": encoding})
    unchanged = me.send("GET", path, headers=headers)
    table.people[1].call("PATCH", "/me", {"name": "Renamed"})

    assert (unchanged.status_code, unchanged.content) == (304, b"")
    assert unchanged.headers["Cache-Control"] == "private, no-cache"
    for name in ("ETag", "Vary"):
        assert unchanged.headers[name] == whole.headers[name]
    assert "Renamed" in me.send("GET", path, headers=headers).text


@pytest.mark.parametrize("path", ["/tables?mine=true&", "{}/events?", "{}/messages?", "/presets?"])
def test_a_list_comes_in_pages_of_the_limit(party, path):
    table = party()
    me, path = table.people[0], path.format(table.path)
    for number in range(4):
        me.create()
        me.call("POST", f"{table.path}/messages", {"text": str(number)})

    assert len(me.call("GET", f"{path}limit=3")["results"]) == 3
    assert (
        me.everything(f"{path}limit=3") == me.everything(f"{path}limit=9999") == me.everything(path)
    )
    for bad in ("0", "-1", "many", "1.5"):
        assert code(me.send("GET", f"{path}limit={bad}")) == (400, "invalid")
