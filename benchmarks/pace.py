"""How many days does a game to 100 take four busy people?

Four players each look in four times a day, at random, and do all that waits for them. The real
service answers (routes, write path, orders, SQLite) while its clock is simulated.

    python -m benchmarks.pace --games 20
"""

import argparse
import heapq
import os
import random
import statistics
import tempfile
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import httpx
import time_machine
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application

from games import bots
from games.rules.cards import DECK, QUEEN_OF_SPADES, SEATS, SUITS

VISITS_A_DAY = 4
LEVEL = "medium"
START = datetime(2027, 1, 4, tzinfo=UTC)

#: The queen, the spades that could take her, then from high to low.
DISCARDS = list(dict.fromkeys([QUEEN_OF_SPADES, "AS", "KS", *reversed(DECK)]))
DUCKING = {
    "forced": True,
    "default": {"follow": {suit: ["duck"] for suit in SUITS}, "discard": DISCARDS},
}


class Setup(NamedTuple):
    about: str
    boards: int
    orders: dict[str, Any]


SETUPS = {
    "a": Setup("every card by hand, one board", 1, {}),
    "b": Setup("forced cards, four boards", 4, {"forced": True}),
    "c": Setup("forced, duck and discard, four boards", 4, DUCKING),
    "d": Setup("forced, duck and discard, eight boards", 8, DUCKING),
}


class Friend:
    def __init__(self, transport: httpx.WSGITransport) -> None:
        self.http = httpx.Client(transport=transport, base_url="http://localhost/api/v1")
        token = self.call("POST", "/guests", {"name": "Friend"})["token"]
        self.http.headers["Authorization"] = f"Bearer {token}"

    def call(self, method: str, path: str, body: object = None) -> Any:
        return self.http.request(method, path, json=body).raise_for_status().json()

    def visit(self, table: str, rng: random.Random) -> Any:
        view = self.call("GET", table)
        while view["turns"]:
            view = self.call(
                "POST", f"{table}/moves", bots.choose(LEVEL, view, rng.getrandbits(32))
            )
        return view


def days_for_a_game(transport: httpx.WSGITransport, setup: Setup, rng: random.Random) -> float:
    with time_machine.travel(START, tick=False) as clock:
        friends = [Friend(transport) for _ in range(SEATS)]
        rules = {"boards": setup.boards, "finish_early": bool(setup.orders)}
        view = friends[0].call("POST", "/tables", {"rules": rules})
        table, invite = f"/tables/{view['id']}", view["invite"]
        for friend in friends:
            view = friend.call("POST", f"{table}/join", {"invite": invite})
            friend.call("PUT", f"{table}/orders", setup.orders)

        visits = sorted((rng.expovariate(VISITS_A_DAY), number) for number in range(SEATS))
        while True:
            day, number = visits[0]
            clock.move_to(START + timedelta(days=day))
            if friends[number].visit(table, rng)["status"] == "finished":
                return day
            heapq.heapreplace(visits, (day + rng.expovariate(VISITS_A_DAY), number))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=20, help="for each setup; at least 2")
    parser.add_argument("--seed", type=int, default=0, help="for the visits; deals are random")
    options = parser.parse_args()
    rng, means = random.Random(options.seed), {}
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="hearts_site.settings",
            HEARTS_DATA_DIR=folder,
            HEARTS_THROTTLE="false",
            DATABASE_URL="",
            REDIS_URL="",
        )
        transport = httpx.WSGITransport(get_wsgi_application())
        call_command("migrate", verbosity=0)
        for name, setup in SETUPS.items():
            days = [days_for_a_game(transport, setup, rng) for _ in range(options.games)]
            means[name], error = statistics.mean(days), statistics.stdev(days) / len(days) ** 0.5
            faster = means["a"] / means[name]
            print(
                f"({name}) {setup.about}: {means[name]:.1f} ± {error:.1f} days, {faster:.1f}×",
                flush=True,
            )


if __name__ == "__main__":
    main()
