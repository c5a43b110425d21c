"""How long three `hard` bots on a worker keep a person waiting. Needs PostgreSQL and Redis.

    python -m benchmarks.replies

A wait runs from sending a card until the stream says that it is the person's turn again. The
figures are for the waits in which exactly three bots' cards were played.
"""

import argparse
import time
from contextlib import ExitStack
from statistics import median

from benchmarks.processes import cpu_seconds, family
from benchmarks.production import Production
from benchmarks.tables import RULES
from tests.support.streams import Stream, listen


def until_my_turn(stream: Stream, after: int) -> list[str]:
    """The types of the events after `after`, up to the first that waits for seat 0."""
    types = []
    while True:
        if (event := stream.next().data)["seq"] > after:
            types.append(event["type"])
            if 0 in event["waiting_for"]:
                return types


def measure(ours: Production, rounds: int) -> None:
    me, worker = ours.service.person(), family(ours.processes["worker"].pid)
    view = me.create(rules=RULES, bots=["hard"] * 3)
    table, requests, waits, cpu = view["id"], [], [], cpu_seconds(*worker)
    with listen(me.http, f"/tables/{table}/stream") as stream:
        while (view := me.view(table))["rounds_scored"] < rounds:
            sent_at = time.perf_counter()
            view = me.move(table, view["turns"][0])
            answered_at = time.perf_counter()
            if not view["turns"]:
                types = until_my_turn(stream, view["seq"])
                if types.count("played") == 3 and not {"dealt", "exchanged"} & set(types):
                    waits.append(time.perf_counter() - sent_at)
                    requests.append(answered_at - sent_at)
    cpu = cpu_seconds(*worker) - cpu
    by_bots = sum(event.get("by") == "bot" for event in me.events(table))
    print(f"My move's request: {1000 * median(requests):.1f} ms, the median of {len(requests)}")
    print(f"Until my next turn: {1000 * median(waits):.1f} ms")
    print(f"x {median(waits) / median(requests):.2f}")
    print(f"The worker's CPU for a bot's move: {1000 * cpu / by_bots:.1f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=12, choices=range(1, RULES["max_rounds"]))
    rounds = parser.parse_args().rounds
    with ExitStack() as stack:
        measure(Production(stack), rounds)
