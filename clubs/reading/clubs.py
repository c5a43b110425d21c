"""What a member is shown of a club."""

from clubs.models.clubs import Club, Member
from common.names import cleaned
from games.reading.form import form_of
from games.rules.house import Rules
from games.rules.sight import Json


def rules_of(club: Club) -> Rules:
    return Rules.from_json(club.rules)


def view(viewer: Member) -> Json:
    club, rules = viewer.club, rules_of(viewer.club)
    return {
        "id": str(club.id),
        "name": cleaned(club.name),
        "organiser": viewer.organiser,
        "invite": club.invite if viewer.organiser and not club.closed_at else None,
        "member_count": club.members.count(),
        "rules": rules.to_json(),
        "form": form_of(rules),
        "turn_seconds": club.turn_seconds,
        "pause_weekends": club.pause_weekends,
        "time_zone": club.time_zone,
        "created_at": club.created_at,
        "closed_at": club.closed_at,
    }
