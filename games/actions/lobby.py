"""Opening a table, filling it, and closing it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from games.access import admit, require_host, require_live, require_open, seat_on_offer
from games.actions import presence, seats
from games.actions.change import Change, changing
from games.models import Seat, Status, Table
from games.models.table import new_invite
from games.problems import TableFull, WrongStatus
from games.rules.cards import SEATS
from games.rules.house import Rules
from games.snapshot import Snapshot
from players.models import Player


@transaction.atomic
def create(
    host: Player, rules: Rules, bots: Sequence[str] = (), entropy: str = "", **columns: Any
) -> Snapshot:
    """Open a table with the host in seat 0 and the bots in the last seats."""
    columns = {"time_zone": host.time_zone} | columns
    table = Table.objects.create(host=host, rules=rules.to_json(), **columns)
    with changing(table.id) as change:
        seats.sit(change, Seat(number=0, player=host, entropy=entropy))
        for number, level in enumerate(bots, start=SEATS - len(bots)):
            seats.sit(change, Seat(number=number, bot=level))
    return change


def join(table_id: UUID, player: Player, invite: str | None = None, entropy: str = "") -> Snapshot:
    """Take the lowest free seat, or the one that the invite offers. Joining twice does nothing."""
    with changing(table_id) as change:
        mine = admit(change.table, change.seats, player, invite)
        offered = seat_on_offer(change.seats, invite)
        if offered and offered.number == mine:
            presence.acted(change, offered)
        elif offered:
            seats.substitute(change, offered, player)
        elif mine is None:
            number = min(_free_seats(change))
            seats.sit(change, Seat(number=number, player=player, entropy=entropy))
    return change


def _free_seats(change: Change) -> set[int]:
    free = set(range(SEATS)) - {seat.number for seat in change.seats}
    if not free:
        raise TableFull
    require_open(change.table)
    return free


def seat_bot(table_id: UUID, host: Player, number: int, level: str) -> Snapshot:
    """Put a bot in a free seat. Doing it twice does nothing."""
    with changing(table_id) as change:
        require_host(change, host)
        if not any(seat.number == number and seat.bot == level for seat in change.seats):
            if number not in _free_seats(change):
                raise TableFull(_("That seat is taken."))
            seats.sit(change, Seat(number=number, bot=level))
    return change


def clear_seat(table_id: UUID, host: Player, number: int) -> Snapshot:
    with changing(table_id) as change:
        require_host(change, host)
        require_open(change.table)
        for seat in [seat for seat in change.seats if seat.number == number]:
            seats.vacate(change, seat, "removed")
    return change


def renew_invite(table_id: UUID, host: Player) -> Snapshot:
    """Make every invite that is out useless, those for substitutes too."""
    with changing(table_id) as change:
        require_host(change, host)
        change.table.invite = new_invite()
        change.table.seats.update(substitute_invite="")
    return change


def cancel(table_id: UUID, host: Player) -> Snapshot:
    """Close a table that has not started, or at which the host plays only against bots."""
    with changing(table_id) as change:
        require_host(change, host)
        if change.table.status != Status.ABANDONED:
            require_live(change.table)
            if change.table.status != Status.OPEN and len(change.people) > 1:
                raise WrongStatus(_("Other people are playing. You can leave, but not cancel."))
            change.abandon("cancelled")
    return change
