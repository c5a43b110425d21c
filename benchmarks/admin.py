"""Do the admin's pages slow down as tables pile up, and does an export's memory grow?

It makes the databases of `filler`, with 10,000 and 100,000 tables, and drops them afterwards.

    DATABASE_URL=postgres://USER@localhost/postgres python -m benchmarks.admin
"""

import resource
import time
from collections import defaultdict
from hashlib import md5

from django.test import Client

from benchmarks import filler

TABLES = "/admin/games/table/"
TURNS, REQUESTS_A_TURN = 5, 3


def sign_in() -> Client:
    from players.models import Player

    client = Client()
    client.force_login(Player.objects.create_superuser("admin"))
    return client


def time_pages(client: Client, databases: list[str], game: object) -> None:
    pages = {
        "The list": TABLES,
        "Search: one table's name": f"{TABLES}?q=%22club+4321%22",
        "Search: one player": f"{TABLES}?q={md5(b'name321').hexdigest()[:6]}",
        "Search: a seventh of all tables' names": f"{TABLES}?q=friday",
        "Search: a quarter of all players": f"{TABLES}?q=north",
        "Search: one player in 64": f"{TABLES}?q=%22north+a%22",
        "Search: an id": f"{TABLES}?q={game}",
        "Search: no match": f"{TABLES}?q=nobody",
        "Stuck tables": f"{TABLES}?stuck=yes",
        "A game's page": f"{TABLES}{game}/change/",
    }
    times = defaultdict(list)
    # The databases take turns and the best time counts, so that other work on the machine does not.
    for database in databases * TURNS:
        filler.use(database)
        for name, address in list(pages.items()) * REQUESTS_A_TURN:
            start = time.perf_counter()
            assert client.get(address).status_code == 200
            times[name, database].append(time.perf_counter() - start)
    for name in pages:
        filler.row(name, *(min(times[name, database]) for database in databases))


def weigh_exports(client: Client) -> None:
    for name in ("scores.csv", "records.jsonl"):
        for query in ("bots=hard", "q=friday"):
            chunks = sum(1 for _ in client.get(f"{TABLES}{name}?{query}").streaming_content)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            tables = chunks - name.endswith(".csv")
            print(f"{name:14} {tables:6} tables: the process's peak is {peak:.1f} MB", flush=True)


if __name__ == "__main__":
    with filler.databases(__doc__, sign_in) as (databases, game, client):
        time_pages(client, databases, game)
        weigh_exports(client)
