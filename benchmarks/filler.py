"""Two databases on the PostgreSQL at DATABASE_URL, one with ten times the tables of the other.

One game is really played. The others are filler, each with four seats, its `joined` events and one
scored round. Django runs in this process.
"""

import argparse
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

import django
import psycopg
from django.core.management import call_command
from django.db import connection

Made = TypeVar("Made")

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


@contextmanager
def databases(about: str, set_up: Callable[[], Made]) -> Iterator[tuple[list[str], object, Made]]:
    """The databases' names, the real game's id, and what `set_up` made in both of them."""
    parser = argparse.ArgumentParser(description=about.splitlines()[0])
    parser.add_argument("--tables", type=int, default=100_000, help="in the larger database")
    tables = parser.parse_args().tables
    small, large = (f"hearts_benchmark_{os.getpid()}_{size}" for size in ("small", "large"))
    with ExitStack() as stack:
        os.environ["HEARTS_DATA_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        os.environ |= {"DJANGO_SETTINGS_MODULE": "hearts_site.settings", "HEARTS_THROTTLE": "false"}
        os.environ.pop("REDIS_URL", None)
        django.setup()
        server = stack.enter_context(psycopg.connect(os.environ["DATABASE_URL"], autocommit=True))
        for database in (small, large):
            stack.callback(server.execute, f"DROP DATABASE IF EXISTS {database} WITH (FORCE)")
        server.execute(f"CREATE DATABASE {small}")
        use(small)
        game, made = _play_a_game(), set_up()
        fill(1, tables // 10, game)
        server.execute(f"CREATE DATABASE {large} TEMPLATE {small}")
        use(large)
        fill(tables // 10 + 1, tables, game)
        print(f"{'Tables':40} {tables // 10:9} {tables:9}")
        yield [small, large], game, made


def _play_a_game() -> object:
    from games.actions.demo import Demo
    from games.models import Table

    call_command("migrate", verbosity=0)
    Demo().finished_game(1)
    return Table.objects.get().id


def row(name: str, small: float, large: float) -> None:
    """Two times, in seconds."""
    print(f"{name:40} {1000 * small:6.1f} ms {1000 * large:6.1f} ms   x {large / small:.2f}")
