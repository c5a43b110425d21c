"""A client on a bad network ends with the same game as the server."""

import random
from itertools import count

import httpx

from tests.support.fold import fold, folded_part
from tests.support.streams import listen


class BadNetwork:
    """Loses a fifth of the answers, and delivers some requests again, at once or much later."""

    def __init__(self, person, dice):
        self.person, self.dice = person, dice
        self.sent, self.lost = [], 0

    def call(self, *request):
        self.sent.append(request)
        while True:
            try:
                return self._try(request)
            except httpx.ReadError:
                self.lost += 1

    def _try(self, request):
        answer = self.person.call(*request)
        if self.dice.random() < 0.2:
            self.person.call(*self.dice.choice([request, self.dice.choice(self.sent)]))
        if self.dice.random() < 0.2:
            raise httpx.ReadError("the answer was lost")
        return answer


def follow(person, path, after, dice, drops):
    """A table's events, over a stream that breaks every few messages."""
    while True:
        with listen(person.http, f"{path}/stream", after) as stream:
            for _ in range(dice.randrange(20)):
                yield stream.next().data
        after = stream.last_id or after
        next(drops)


def test_a_client_that_loses_answers_and_its_stream_ends_with_the_servers_record(live):
    me, dice, drops = live.person(), random.Random(3), count()
    network = BadNetwork(me, dice)
    mine = me.create(bots=["easy"] * 3, rules={"max_rounds": 2, "seating": "join"})
    path, events, picks, rounds = f"/tables/{mine['id']}", [], {}, {}

    def take_turns():
        for turn in network.call("GET", path)["turns"]:
            picks[turn["id"]] = pick = dice.sample(turn["options"], turn["count"])
            network.call("POST", f"{path}/moves", {"turn": turn["id"], "pick": pick})

    take_turns()
    for event in follow(me, path, mine["seq"], dice, drops):
        mine = fold(mine, [event])
        events.append(event)
        rounds |= {round_["number"]: round_ for round_ in mine["rounds"]}
        if mine["status"] == "finished":
            break
        if mine["you"] in event["waiting_for"]:
            take_turns()

    record = me.call("GET", f"{path}/record")
    assert mine == folded_part(me.view(record["id"]))
    assert (mine["seats"], mine["winners"]) == (record["seats"], record["winners"])
    assert [(each["tricks"], each["passed"]) for each in rounds.values()] == [
        (each["tricks"], each["passes"][0]) for each in record["rounds"]
    ]
    scores = [event["scores"] for event in events if event["type"] == "scored"]
    assert scores == [each["scores"] for each in record["rounds"]]
    made = [event for event in events if event.get("by") == "player"]
    assert [sorted(event.get("cards") or [event["card"]]) for event in made] == [
        sorted(pick) for pick in picks.values()
    ]
    assert network.lost > 3
    assert next(drops) > 3
