"""Do the admin's pages slow down as tables pile up, and does an export's memory grow?

It makes two databases on the given PostgreSQL server, with 10,000 and 100,000 tables, and drops
them afterwards. One game is really played, for the game page. The others are filler, each with
four seats, its `joined` events and one scored round. Requests are made in this process.

    DATABASE_URL=postgres://USER@localhost/postgres python -m benchmarks.admin
"""

import argparse
import os
import resource
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack
from hashlib import md5

import django
import psycopg
from django.core.management import call_command
from django.db import connection
from django.test import Client

TABLES = "/admin/games/table/"
TURNS, REQUESTS_A_TURN = 5, 3

# There is a player for every five tables. Ids follow from numbers, so no statement needs a join.
FILL = """
CREATE TEMPORARY TABLE new ON COMMIT DROP AS
    SELECT n, md5('table' || n)::uuid AS id, now() - (200000 - n) * interval '1 minute' AS at
    FROM generate_series({first}, {last}) n;
CREATE TEMPORARY TABLE sitter ON COMMIT DROP AS
    SELECT new.*, seat, CASE WHEN seat < 3 THEN md5('player' || (n / 5 + seat))::uuid END AS player,
        CASE WHEN seat < 3 THEN '' WHEN n % 30 = 1 THEN 'hard' ELSE 'easy' END AS bot
    FROM new, generate_series(0, 3) seat;
INSERT INTO players_player
    SELECT copy.* FROM generate_series({first} / 5, {last} / 5 + 3) n,
        (SELECT p AS model FROM players_player p WHERE name = 'Visitor') one,
        jsonb_populate_record(model, jsonb_build_object(
            'id', md5('player' || n), 'name', (ARRAY['North', 'East', 'South', 'West'])[n % 4 + 1]
                || ' ' || left(md5('name' || n), 6))) copy
    ON CONFLICT DO NOTHING;
INSERT INTO games_table
    SELECT copy.* FROM new,
        (SELECT t AS model FROM games_table t WHERE id = '{game}') one,
        jsonb_populate_record(model, jsonb_build_object(
            'id', id, 'name', to_char(at, 'FMDay') || ' club ' || n, 'rounds_scored', 1, 'seq', 4,
            'created_at', at, 'started_at', at, 'active_at', at, 'ended_at', at)) copy;
INSERT INTO games_seat
    (table_id, number, player_id, bot, entropy, total, orders, seen_seq, away, substitute_invite)
    SELECT id, seat, player, bot, '', 6, '{{}}', 0, false, '' FROM sitter;
INSERT INTO games_event (table_id, seq, type, at, seat, player_id, by, waiting_for, data, private)
    SELECT id, seat + 1, 'joined', at, seat, player, '', '[]', jsonb_build_object('bot', bot),
        '{{}}' FROM sitter;
WITH dealt AS (
    INSERT INTO games_round (table_id, number, dealer, passing, hands, passes, plays, ended_at)
    SELECT new.id, 1, dealer, passing, hands, passes, plays, at FROM new,
        (SELECT * FROM games_round WHERE table_id = '{game}' AND number = 1) one
    RETURNING id
)
INSERT INTO games_score (round_id, seat, points, score, total)
    SELECT id, seat, 6, 6, 6 FROM dealt, generate_series(0, 3) seat;
"""


def use(database: str) -> None:
    connection.close()
    connection.settings_dict["NAME"] = database


def fill(first: int, last: int, game: object) -> None:
    with connection.cursor() as cursor:
        # The rows are consistent as they are made, and checking each key would take minutes.
        cursor.execute("SET session_replication_role = replica")
        cursor.execute(FILL.format(first=first, last=last, game=game))
        cursor.execute("VACUUM ANALYZE")
    connection.close()


def set_up() -> tuple[Client, object]:
    from games.actions.demo import Demo
    from games.models import Table
    from players.models import Player

    call_command("migrate", verbosity=0)
    Demo().finished_game(1)
    client = Client()
    client.force_login(Player.objects.create_superuser("admin"))
    return client, Table.objects.get().id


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
        use(database)
        for name, address in list(pages.items()) * REQUESTS_A_TURN:
            start = time.perf_counter()
            assert client.get(address).status_code == 200
            times[name, database].append(1000 * (time.perf_counter() - start))
    for name in pages:
        small, large = (min(times[name, database]) for database in databases)
        print(f"{name:40} {small:6.0f} ms {large:6.0f} ms   x {large / small:.2f}", flush=True)


def weigh_exports(client: Client) -> None:
    for name in ("scores.csv", "records.jsonl"):
        for query in ("bots=hard", "q=friday"):
            chunks = sum(1 for _ in client.get(f"{TABLES}{name}?{query}").streaming_content)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            tables = chunks - name.endswith(".csv")
            print(f"{name:14} {tables:6} tables: the process's peak is {peak:.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100_000, help="in the larger database")
    tables = parser.parse_args().tables
    small, large = (f"hearts_benchmark_{os.getpid()}_{size}" for size in ("small", "large"))
    with ExitStack() as stack:
        os.environ["HEARTS_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ["DJANGO_SETTINGS_MODULE"] = "hearts_site.settings"
        os.environ.pop("REDIS_URL", None)
        django.setup()
        server = stack.enter_context(psycopg.connect(os.environ["DATABASE_URL"], autocommit=True))
        for database in (small, large):
            stack.callback(server.execute, f"DROP DATABASE IF EXISTS {database} WITH (FORCE)")
        server.execute(f"CREATE DATABASE {small}")
        use(small)
        client, game = set_up()
        fill(1, tables // 10, game)
        server.execute(f"CREATE DATABASE {large} TEMPLATE {small}")
        use(large)
        fill(tables // 10 + 1, tables, game)
        print(f"{'Tables':40} {tables // 10:9} {tables:9}")
        time_pages(client, [small, large], game)
        weigh_exports(client)


if __name__ == "__main__":
    main()
