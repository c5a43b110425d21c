"""One table's stream, on real servers."""

import json
import re

from tests.support.people import Party, code
from tests.support.streams import listen


def test_a_client_at_event_40_gets_41_to_44_once_each_and_in_order(live):
    party = Party(live.person)
    seq = party.play_until(lambda view: view["seq"] >= 44)["seq"]
    north = party.people[0]

    for resume in ({"last_id": 40}, {"after": 40}, {"last_id": 40, "after": 3}):
        with listen(north.http, f"{party.path}/stream", **resume) as stream:
            messages = stream.take(seq - 40)
        assert [(each.name, each.id) for each in messages] == [
            (None, str(number)) for number in range(41, seq + 1)
        ]
        assert [each.data for each in messages] == north.events(party.id, 40)


def test_players_and_spectators_follow_a_round_and_see_no_hidden_card(live):
    party, stranger = Party(live.person), live.person()
    north, path = party.people[0], f"{party.path}/stream"
    with (
        listen(north.http, path) as seated,
        listen(stranger.http, path, invite=party.invite) as watching,
    ):
        view = party.play_until(lambda view: view["seq"] >= 25)
        mine, public = seated.events(view["seq"]), watching.events(view["seq"])

    round_ = party.view()["rounds"][0]
    played = {card for trick in round_["tricks"] for card in trick["cards"]}
    assert cards_in(public) == played
    assert cards_in(mine) == played | {*round_["hand"], *round_["passed"]}
    assert mine == north.events(party.id)
    assert party.invite not in json.dumps(public)
    assert not re.search("[0-9a-f]{64}", json.dumps([mine, public]))


def cards_in(events):
    return set(re.findall(r'"([2-9TJQKA][CDHS])"', json.dumps(events)))


def test_a_spectator_who_sits_down_gets_their_own_hand(live):
    host, guest = live.person(), live.person()
    view = host.create(bots=["easy", "easy"], rules={"seating": "join"})
    with listen(guest.http, f"/tables/{view['id']}/stream", 3, invite=view["invite"]) as stream:
        hand = guest.join(view)["rounds"][0]["hand"]
        joined, dealt = stream.events(2)

    assert (joined["player"]["id"], dealt["hand"]) == (guest.id, hand)


def test_refusals_are_problem_documents(live):
    host, stranger = live.person(), live.person()
    path = f"/tables/{host.create()['id']}/stream"

    assert code(live.http().get(path)) == (401, "not_authenticated")
    assert code(live.http().get("/stream")) == (401, "not_authenticated")
    assert code(stranger.send("GET", path)) == (404, "not_found")
    assert code(stranger.send("GET", f"{path}?invite=wrong")) == (404, "not_found")
    assert code(host.send("POST", path)) == (405, "method_not_allowed")
    for route in (path, "/stream"):
        for bad in ("-1", "x", "9" * 30, "%00", "é"):
            assert code(host.send("GET", f"{route}?after={bad}")) == (400, "invalid")
        refusal = host.send("GET", route, headers={"Last-Event-ID": "x"})
        assert list(refusal.json()["errors"]) == ["Last-Event-ID"]


def test_head_opens_no_stream(live):
    person = live.person()

    assert person.send("HEAD", "/stream").status_code == 200
    assert person.create()["status"] == "open"
