"""What a member is shown of a club."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.db.models import QuerySet
from django.utils import timezone

from clubs.models.clubs import Club, Member
from common.names import cleaned
from games.models import Status, Table
from games.reading.agenda import without_blocked
from games.reading.form import form_of
from games.rules.house import Rules
from games.rules.sight import Json
from players.models import Player


def rules_of(club: Club) -> Rules:
    return Rules.from_json(club.rules)


def day_of(club: Club, moment: datetime | None = None) -> date:
    """The day of a moment, or else today, by the club's calendar."""
    return timezone.localdate(moment, ZoneInfo(club.time_zone))


def memberships(player: Player) -> QuerySet[Member]:
    return player.memberships.select_related("club").order_by("id")


def preview(club: Club) -> Json:
    """All that somebody with an invite is shown."""
    return {"id": str(club.id), "name": cleaned(club.name), "member_count": club.members.count()}


def view(viewer: Member) -> Json:
    club, rules = viewer.club, rules_of(viewer.club)
    return preview(club) | {
        "organiser": viewer.organiser,
        "invite": club.invite if viewer.organiser and not club.closed_at else None,
        "open_tables": _open_to(viewer),
        "rules": rules.to_json(),
        "form": form_of(rules),
        "turn_seconds": club.turn_seconds,
        "pause_weekends": club.pause_weekends,
        "time_zone": club.time_zone,
        "today": day_of(club),
        "created_at": club.created_at,
        "closed_at": club.closed_at,
    }


def _open_to(viewer: Member) -> int:
    tables = Table.objects.filter(in_club__club=viewer.club_id, status=Status.OPEN)
    return without_blocked(tables.exclude(seats__player=viewer.player), viewer.player).count()


def member(row: Member) -> Json:
    return {
        "player": row.player.introduce(),
        "organiser": row.organiser,
        "joined_at": row.joined_at,
    }
