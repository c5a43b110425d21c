"""A table's next events, read and written out once for all who listen in this process."""

from dataclasses import dataclass
from uuid import UUID

from games import perspective
from games.models import Event, Seat, Table
from games.problems import NoSuchTable
from players.rest.codec import dumps

#: A listener holds one page at a time, so this bounds what a slow reader can cost.
EVENTS_A_PAGE = 100


@dataclass(frozen=True)
class Page:
    #: The table and its seats at one moment, which is no earlier than the last of the events.
    table: Table
    seats: list[Seat]
    #: For each viewer, the `seq` and the JSON of each event.
    events: dict[int | None, list[tuple[int, bytes]]]


def seating(table_id: UUID) -> tuple[Table, list[Seat]]:
    """A table and its seats. One query reads both, so they agree without a lock."""
    seats = list(Seat.objects.filter(table=table_id).select_related("table", "player"))
    table = seats[0].table if seats else Table.objects.filter(id=table_id).first()
    if table is None:
        raise NoSuchTable
    return table, seats


def read(table_id: UUID, after: int) -> Page:
    table, seats = seating(table_id)
    # No further than the seats: by a later event a viewer may have lost theirs.
    last = min(after + EVENTS_A_PAGE, table.seq)
    between = Event.objects.filter(table=table_id, seq__gt=after, seq__lte=last)
    rows = list(between.select_related("player").order_by("seq")) if last > after else []
    events = {
        viewer: [(row.seq, dumps(perspective.event(row, viewer))) for row in rows]
        for viewer in (None, *(seat.number for seat in seats if seat.player_id))
    }
    return Page(table, seats, events)
