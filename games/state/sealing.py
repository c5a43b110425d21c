"""Who may see the cards and scores of a table whose deals other tables are still to play."""

from games.models import Event, Table
from games.state.problems import DealsSealed
from players.models import Player


def withholds(table: Table, viewer: int | None) -> bool:
    """Whether a table's cards and scores are kept from a seat, or from anybody without one (None).

    Until its deals are revealed, a table is shown only to those who sit at it. They learn a deal
    by playing it, as at any table, and can never be dealt it again. This makes no query.
    """
    return table.sealed and viewer is None


def require_unsealed(table: Table) -> None:
    """For whatever would carry a table's cards to people who have no seat at it."""
    if withholds(table, None):
        raise DealsSealed


def dealt_elsewhere(table: Table, player: Player) -> bool:
    """Whether the player has had a seat at another table that shares this table's deals."""
    if not table.shared_deals_id:
        return False
    joined = Event.objects.filter(type="joined", player=player).exclude(table=table)
    return joined.filter(table__shared_deals=table.shared_deals_id).exists()
