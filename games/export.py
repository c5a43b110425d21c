"""The games' part of "export my data"."""

from games import statistics
from games.models import DefaultOrders, Report, Table
from games.record import record
from games.rules.sight import Json
from players.models import Player


def of_player(player: Player) -> Json:
    """Records hold scored rounds only, so an export shows no card that is still hidden."""
    tables = Table.objects.filter(seats__player=player).prefetch_related("seats__player")
    default_orders = DefaultOrders.objects.filter(player=player).first()
    return {
        "records": [record(table, [*table.seats.all()]) for table in tables.order_by("created_at")],
        "statistics": statistics.of_player(player),
        "results": list(
            player.results.order_by("at").values("table", "place", "rating_after", "at")
        ),
        "messages": list(player.messages.order_by("id").values("table", "text", "at")),
        "reports": list(Report.objects.filter(reporter=player).values("reason", "at")),
        "avoids": list(player.avoids.values("kind", "other")),
        "holidays": list(player.holidays.values("starts_at", "ends_at")),
        "orders": list(player.seats.exclude(orders={}).values("table", "orders")),
        "default_orders": default_orders.orders if default_orders else {},
    }
