"""Who may look at a table, and from which seat."""

import secrets

from games.models import Seat, Table, Visibility
from games.problems import NoSuchTable, NotSeated
from games.snapshot import Snapshot, seat_of
from players.models import Player


def admit(table: Table, seats: list[Seat], player: Player, invite: str | None = None) -> int | None:
    """The player's seat, or None for a spectator. To anybody else the table does not exist."""
    if seat := seat_of(seats, player):
        return seat.number
    if invite:
        if not secrets.compare_digest(invite.strip().lower().encode(), table.invite.encode()):
            raise NoSuchTable("There is no such table, or this invite is not valid.")
    elif table.visibility != Visibility.PUBLIC:
        raise NoSuchTable
    return None


def own_seat(snapshot: Snapshot, player: Player) -> Seat:
    """The seat of a player who needs one for what they are about to do."""
    number = admit(snapshot.table, snapshot.seats, player)
    if number is None:
        raise NotSeated
    return snapshot.seat(number)
