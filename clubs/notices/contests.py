"""What the notices about contests say. None of them holds a card, or a score of a sealed table."""

from django.conf import settings
from django.utils.translation import gettext as _

from clubs.models.contests import Contest
from notices import subjects
from notices.message import Item
from notices.models import Kind, Notice


@subjects.writes(Kind.CLUB_CONTEST, Kind.CONTEST_STARTED, Kind.CONTEST_ENDED)
def write(notice: Notice) -> Item | None:
    readable = Contest.objects.filter(id=notice.subject, club__members__player=notice.player_id)
    contest = readable.select_related("club").first()
    if not (contest and (headline := _headline(contest, notice))):
        return None
    return Item(notice, headline, f"{settings.PUBLIC_URL}{contest.path}")


def _headline(contest: Contest, notice: Notice) -> str | None:
    """None if the contest has moved on since the notice was owed."""
    names: dict[str, object] = {"contest": contest, "club": contest.club}
    entry = contest.entrants.filter(player=notice.player_id).first()
    match notice.kind, contest.status:
        case Kind.CLUB_CONTEST, Contest.Status.OPEN if not entry:
            return _("%(contest)s is open to entries at %(club)s") % names
        case Kind.CONTEST_STARTED, Contest.Status.PLAYING:
            return _("%(contest)s has started") % names
        case Kind.CONTEST_ENDED, Contest.Status.FINISHED if entry:
            names |= {"place": entry.place, "entrants": contest.entrants.count()}
            return _("%(contest)s has ended: you are in place %(place)d of %(entrants)d") % names
        case Kind.CONTEST_ENDED, Contest.Status.FINISHED:
            return _("%(contest)s has ended") % names
        case Kind.CONTEST_ENDED, _ if contest.cancelled_because == Contest.Reason.TOO_FEW:
            return _("%(contest)s was called off, since too few had entered") % names
        case Kind.CONTEST_ENDED, _:
            return _("%(contest)s was called off") % names
    return None
