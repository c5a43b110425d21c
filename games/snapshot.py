"""A table as it stood at one moment: its rows, and the game that they describe."""

from dataclasses import dataclass
from uuid import UUID

from django.db.models import IntegerField, UUIDField

from games import models
from games.models import Seat, Table
from games.problems import NoSuchTable
from games.rules.cards import SEATS
from games.rules.deals import Deals, Hands
from games.rules.draw import Draw
from games.rules.game import Game
from games.rules.house import Rules
from games.rules.orders import Orders
from games.rules.round import Round
from players.models import Player
from players.prepared import Blank, Select

_ID, _FIRST, _SEQ = Blank("id", UUIDField), Blank("first", IntegerField), Blank("seq", IntegerField)
_TABLE = Select(Table.objects.filter(id=_ID))
_LOCKED_TABLE = Select(Table.objects.filter(id=_ID).select_for_update(no_key=True))
_ROUNDS = Select(models.Round.objects.filter(table=_ID, number__gte=_FIRST).order_by("number"))
_SEATS = Select(
    Seat.objects.filter(table=_ID, table__seq=_SEQ)
    .select_related("player__default_orders")
    .order_by("id")
)


@dataclass
class Snapshot:
    table: Table
    #: The taken seats, in the order of sitting down.
    seats: list[Seat]
    #: The rows of the current batch, by number.
    rounds: dict[int, models.Round]
    #: Until the table starts, a game with no draw and no rounds.
    game: Game

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seats if seat.number == number)

    def seat_of(self, player: Player | None) -> Seat | None:
        return seat_of(self.seats, player)

    @property
    def people(self) -> list[Seat]:
        """The seats that are not bots', away or not."""
        return [seat for seat in self.seats if not seat.bot]


def seat_of(seats: list[Seat], player: Player | None) -> Seat | None:
    return next((seat for seat in seats if player and seat.player_id == player.id), None)


def asleep(table: Table, seats: list[Seat]) -> bool:
    """When every person is away, nothing is played and no clock runs until one is back."""
    return table.is_live and all(seat.bot or seat.away for seat in seats)


def orders_of(seat: Seat) -> Orders:
    """A seat's standing orders, over its player's default ones."""
    default = getattr(seat.player, "default_orders", None)
    return Orders(**(default.orders if default else {}) | seat.orders)


def read(table_id: UUID) -> Snapshot:
    """Read a table without locking it, again if an event was committed between the queries."""
    while True:
        table, rounds, seats = _rows(_TABLE, table_id)
        if seats or Table.objects.filter(id=table_id, seq=table.seq).exists():
            return _restore(table, rounds, seats)


def lock(table_id: UUID) -> Snapshot:
    """Read a table and keep other writers out until the transaction ends."""
    return _restore(*_rows(_LOCKED_TABLE, table_id))


def _rows(tables: Select[Table], table_id: UUID) -> tuple[Table, list[models.Round], list[Seat]]:
    """The seats are read last, and none is found if the table has had an event meanwhile."""
    for table in tables(id=table_id):
        rounds = _ROUNDS(id=table_id, first=table.batch_start)
        return table, rounds, _SEATS(id=table_id, seq=table.seq)
    raise NoSuchTable


def _restore(table: Table, rows: list[models.Round], seats: list[Seat]) -> Snapshot:
    rounds = {row.number: row for row in rows}
    rules = Rules.from_json(table.rules)
    game = Game(
        rules,
        deals_of(table, seats),
        Draw(tuple(table.draw)) if table.draw else None,
        tuple(restore_round(rules, row) for row in rounds.values()),
        table.rounds_scored,
        totals_of(seats),
        tuple(table.winners),
    )
    return Snapshot(table, seats, rounds, game)


def deals_of(table: Table, seats: list[Seat]) -> Deals:
    entropy = tuple(seat.entropy for seat in sorted(seats, key=lambda s: s.id) if seat.entropy)
    return Deals(bytes.fromhex(table.secret), entropy, tuple(map(_hands, table.deals)))


def totals_of(seats: list[Seat]) -> tuple[int, ...]:
    totals = {seat.number: seat.total for seat in seats}
    return tuple(totals.get(number, 0) for number in range(SEATS))


def restore_round(rules: Rules, row: models.Round) -> Round:
    return Round(
        rules, row.number, row.dealer, _hands(row.hands), _hands(row.passes), tuple(row.plays)
    )


def _hands(lists: list[list[str]]) -> Hands:
    return tuple(map(tuple, lists))
