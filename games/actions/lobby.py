"""Opening a table and sitting down at it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction

from games.access import admit
from games.actions.change import Change, changing
from games.models import Seat, Table
from games.problems import TableFull
from games.rules.cards import SEATS
from games.rules.game import Game
from games.rules.house import Rules
from games.snapshot import Snapshot, deals_of
from players.models import Player


@transaction.atomic
def create(
    host: Player, rules: Rules, bots: Sequence[str] = (), entropy: str = "", **columns: Any
) -> Snapshot:
    """Open a table with the host in seat 0 and the bots in the last seats."""
    table = Table.objects.create(host=host, rules=rules.to_json(), **columns)
    with changing(table.id) as change:
        _sit(change, Seat(number=0, player=host, entropy=entropy))
        for number, level in enumerate(bots, start=SEATS - len(bots)):
            _sit(change, Seat(number=number, bot=level))
    return change


def join(table_id: UUID, player: Player, invite: str | None = None, entropy: str = "") -> Snapshot:
    """Take the lowest free seat. Somebody who has a seat just keeps it."""
    with changing(table_id) as change:
        if admit(change.table, change.seats, player, invite) is None:
            _sit(change, Seat(number=_free_seat(change), player=player, entropy=entropy))
    return change


def _free_seat(change: Change) -> int:
    free = set(range(SEATS)) - {seat.number for seat in change.seats}
    if not free:
        raise TableFull
    return min(free)


def _sit(change: Change, seat: Seat) -> None:
    seat.table = change.table
    seat.save()
    change.seats.append(seat)
    change.tell("joined", seat, bot=seat.bot or None, entropy=seat.entropy or None)
    if len(change.seats) == SEATS:
        change.table.started_at = change.now
        change.apply(Game.start(change.game.rules, deals_of(change.table, change.seats)))
