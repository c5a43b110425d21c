"""Turns by stream, and moves that ask for no view back, on real servers."""

from contextlib import ExitStack

import pytest

from tests.support.people import Party, code
from tests.support.streams import listen

MINIMAL = {"Prefer": "return=minimal"}


def first_options(turn):
    return {"turn": turn["id"], "pick": turn["options"][: turn["count"]]}


def test_each_seat_is_sent_its_own_turns_whenever_they_change_and_only_then(live):
    party = Party(live.person, rules={"boards": 2}, turn_seconds=600)
    path, seats = f"{party.path}/stream", range(4)
    with ExitStack() as stack:
        streams = [stack.enter_context(listen(p.http, path, turns=True)) for p in party.people]
        known = [None for _ in seats]
        for _ in range(24):
            views = [party.view(seat) for seat in seats]
            for seat in [seat for seat in seats if views[seat]["turns"] != known[seat]]:
                sent, known[seat] = streams[seat].until("turns"), views[seat]["turns"]
                assert sent.id is None
                assert sent.data == {
                    "table": party.id,
                    "seq": views[0]["seq"],
                    "turns": known[seat],
                }
            seat = views[0]["waiting"][-1]["seat"]
            move = first_options(known[seat][-1])
            answer = party.people[seat].send("POST", f"{party.path}/moves", move, headers=MINIMAL)
            assert (answer.status_code, answer.content) == (204, b"")


def test_a_spectator_and_a_player_who_did_not_ask_are_sent_no_turns(live):
    party, stranger = Party(live.person), live.person()
    path = f"{party.path}/stream"
    with (
        listen(party.people[0].http, path) as unasked,
        listen(stranger.http, path, invite=party.invite, turns=True) as watching,
    ):
        seq = party.play_until(lambda view: view["seq"] > 15)["seq"]

        assert {each.name for each in unasked.take(seq) + watching.take(seq)} == {None}


def test_the_stream_of_all_my_tables_has_turns_after_a_bots_move_and_after_orders(live):
    me = live.person()
    rules = {"seating": "join", "passing": ["hold"], "opening_lead": "left_of_dealer"}
    with listen(me.http, "/stream", turns=True) as stream:
        table = me.create(bots=["easy"] * 3, rules=rules)["id"]

        def next_turn():
            while not (sent := stream.until("turns").data)["turns"]:
                pass
            assert (sent["table"], sent["turns"]) == (table, me.view(table)["turns"])
            return sent["turns"][0]

        me.move(table, next_turn())
        turn = next_turn()
        lists = {"lead": turn["options"], "discard": turn["options"]}
        lists["follow"] = {suit: ["lowest"] for suit in "CDHS"}
        me.call("PUT", f"/tables/{table}/orders", {"rounds": {"1": lists}, "delay_seconds": 3600})

        assert next_turn() == turn | {"ordered": True}


@pytest.mark.parametrize(
    ("prefer", "status"),
    [
        ("return=minimal", 204),
        ('wait=5, RETURN = "Minimal"; why', 204),
        ("return=representation", 200),
        ("return=minimalist", 200),
    ],
)
def test_a_move_gives_no_view_if_its_sender_prefers_none(party, prefer, status):
    table = party()
    move, path = first_options(table.turn(0)), f"{table.path}/moves"

    answers = [table.people[0].send("POST", path, move, headers={"Prefer": prefer}) for _ in "12"]

    assert [answer.status_code for answer in answers] == [status, status]
    assert ("Preference-Applied" in answers[0].headers) == (status == 204)
    assert table.view()["rounds"][0]["passed"] == move["pick"]
    assert code(table.people[1].send("POST", path, move, headers=MINIMAL))[1] == "not_your_turn"
