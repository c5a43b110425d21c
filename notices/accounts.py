"""What notices and unsent mail hold about a player, for deleting and exporting an account."""

from typing import Any

from django.db.models import F

from common.names import cleaned
from notices.models import Channel, OwedNotice, QuietHours, ShownNotice
from players.models import Player
from players.models.letter import Letter


def forget(player: Player) -> None:
    for model in (Channel, Letter, OwedNotice, QuietHours):
        model.objects.filter(player=player).delete()


def export(player: Player) -> dict[str, Any]:
    """The player's data, without the keys: they would let a reader forge notices or sign in."""
    channels = player.channels.order_by("created_at").values(
        "id", "type", "name", "address", "format", "enabled", "muted", "created_at"
    )
    notices = player.notices.order_by("owed_at").values(
        "channel", "table_id", "subject", "kind", "status", "owed_at", "sent_at"
    )
    owed = OwedNotice.objects.filter(player=player).order_by("owed_at")
    shown = ShownNotice.objects.filter(channel__player=player).order_by("id")
    letters = Letter.objects.filter(player=player).order_by("id")
    return {
        "channels": [channel | {"name": cleaned(channel["name"])} for channel in channels],
        "quiet_hours": QuietHours.objects.filter(player=player).values("start", "end").first(),
        "notices": list(notices),
        "shown_notices": list(shown.values("channel", "tag", table_id=F("notice__table_id"))),
        "owed_notices": list(owed.values("table_id", "subject", "kind", "owed_at")),
        "unsent_mail": list(letters.values("to", "subject", "created_at")),
    }
