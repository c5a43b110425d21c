"""Does a contest of 200 cost more than ten times one of 20? And how good are a league's draws?

It makes a database of its own, and drops it afterwards. The sizes take turns, and a figure is the
median of its runs. Other work on the machine shows in the time that passes, but little in this
process's CPU, and not in the number of queries. No card is played: each table is given scores, and
ended.

    [DATABASE_URL=postgres://USER@localhost/postgres] python -m benchmarks.contests
"""

import os
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from random import Random
from statistics import median
from typing import Any
from uuid import UUID

import django
from django.db import connection
from django.utils import timezone

from benchmarks.growth import person
from clubs.rules import draw

SMALL, LARGE, RUNS, READS, DEALS = 20, 200, 3, 5, 12
TERMS = {"duplicate": {"rules": {"max_rounds": DEALS}}, "league": {"games": 1}}
LEAGUES = [(8, 3), (12, 4), (14, 3), (14, 5), (16, 5), (20, 5), (24, 6), (40, 8), (200, 12)]

#: By what is done and its unit, and then by size.
costs: dict[tuple[str, str], dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))


@contextmanager
def timed(name: str, size: int) -> Iterator[None]:
    queries = []

    def count(execute: Callable[..., Any], *query: Any) -> Any:
        queries.append(query[0])
        return execute(*query)

    began, cpu = time.perf_counter(), time.process_time()
    with connection.execute_wrapper(count):
        yield
    costs[name, "ms"][size].append(1000 * (time.perf_counter() - began))
    costs[name, "ms of CPU"][size].append(1000 * (time.process_time() - cpu))
    costs[name, "queries"][size].append(len(queries))


def club_of(size: int) -> tuple[Callable[..., Any], str]:
    from clubs.models.clubs import Member
    from players.models import Player

    organiser = person("Organiser")
    club = organiser.call("POST", "/clubs", {"name": "Club"})["id"]
    players = Player.objects.bulk_create(Player(name=f"Player {n}") for n in range(size - 1))
    Member.objects.bulk_create(Member(club_id=club, player=player) for player in players)
    return organiser.call, club


def end_tables(contest_id: str) -> None:
    from games.models import Round, Score, Seat, Table

    tables, chance = Table.objects.filter(in_contest__contest=contest_id), Random(1)
    Score.objects.bulk_create(
        Score(round=round_, seat=seat, points=0, score=chance.randrange(14), total=0)
        for round_ in Round.objects.filter(table__in=tables)
        for seat in range(4)
    )
    for seat in range(4):
        Seat.objects.filter(table__in=tables, number=seat).update(total=chance.randrange(100))
    tables.update(status="finished", ended_at=timezone.now(), due_at=None)


def hold(kind: str, size: int) -> None:
    from clubs.actions import contest_running
    from clubs.models.clubs import Member
    from clubs.models.contests import Entrant

    call, club = club_of(size)
    contest_id = call("POST", f"/clubs/{club}/contests", {"kind": kind, **TERMS[kind]})["id"]
    members = Member.objects.filter(club=club).values_list("player", flat=True)
    Entrant.objects.bulk_create(Entrant(contest_id=contest_id, player_id=id_) for id_ in members)
    with timed(f"Starting a {kind}", size):
        call("POST", f"/contests/{contest_id}/start")
        contest_running.advance(UUID(contest_id))
    end_tables(contest_id)
    with timed(f"Working out a {kind}'s standings", size):
        contest_running.advance(UUID(contest_id))
    for _ in range(READS):
        with timed(f"Reading a {kind}'s standings", size):
            assert len(call("GET", f"/contests/{contest_id}")["standings"]) == size


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    name = connection.settings_dict["NAME"]
    connection.creation.create_test_db(verbosity=0, serialize=False)
    try:
        for size in (SMALL, LARGE, SMALL) * RUNS:
            for kind in TERMS:
                hold(kind, size)
    finally:
        connection.creation.destroy_test_db(name, verbosity=0)
    for (what, unit), by_size in costs.items():
        small, large = median(by_size[SMALL]), median(by_size[LARGE])
        print(f"{what}: {small:.0f} and {large:.0f} {unit}, x {large / small:.1f}")
    for entrants, games in LEAGUES:
        tables = draw.league_tables(entrants, 4)
        found = draw.repeats(draw.draw(entrants, tables, games, Random(1)))
        bound = draw.fewest_repeats(draw.table_sizes(entrants, tables), games)
        print(f"{entrants} entrants, {games} games: {found} repeats, against at least {bound}")


if __name__ == "__main__":
    main()
