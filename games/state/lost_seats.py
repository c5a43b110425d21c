"""Seats that were taken from their players, who may no longer see the table to find out."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from games.models import Event
from players.models import Player

#: The reasons of a `left` event after which nobody needs to be told that their seat is gone.
NOT_TAKEN = ("left", "moved")


def of_player(player: Player) -> QuerySet[Event]:
    """The events that unseated the player from a table where they have not sat down again."""
    left = Event.objects.filter(type="left", player=player.id)
    taken = left.exclude(data__reason__in=NOT_TAKEN)
    return taken.exclude(table__seats__player=player.id).order_by("-at")


def explanation(table_id: UUID, player: Player) -> str | None:
    """Why the player has no seat at this table, if somebody else is the cause."""
    if not (event := of_player(player).filter(table=table_id).first()):
        return None
    return {
        "replaced": _("A substitute took your seat at this table while you were away."),
        "removed": _("The host removed you from this table."),
    }.get(event.data["reason"], _("An administrator gave away your seat at this table."))
