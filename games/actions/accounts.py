"""The games' part in deleting an account."""

from games.actions import seats
from games.actions.change import changing
from games.models import LIVE, Avoidance, DefaultOrders, IdempotencyKey, Rating, Report, Table
from players.models import Player


def withdraw(player: Player) -> None:
    """Give up every live seat, and remove all that is not part of other people's games."""
    live = Table.objects.filter(seats__player=player, status__in=LIVE).order_by("id")
    for table_id in live.values_list("id", flat=True):
        with changing(table_id) as change:
            if change.table.is_live and (seat := change.seat_of(player)):
                seats.vacate(change, seat, "left")
    player.seats.update(orders={})
    for rows in (
        player.messages.all(),
        player.holidays.all(),
        player.results.all(),
        player.avoids.all(),
        Avoidance.objects.filter(other=player),
        DefaultOrders.objects.filter(player=player),
        IdempotencyKey.objects.filter(player=player),
        Rating.objects.filter(player=player),
        Report.objects.filter(reporter=player),
    ):
        rows.delete()
