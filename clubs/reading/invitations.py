"""Which invitations still stand. That is worked out on reading, so a table need not know of any."""

from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext as _

from clubs.models.friends import Invitation
from clubs.reading.friends import BLOCKS
from common.rest.problems import NotFound
from games.models import Event, Seat, Status, Table
from games.reading import agenda, perspective
from games.rules.sight import Json
from players.models import Player


class InvitationEnded(NotFound):
    def __init__(self) -> None:
        super().__init__(_("This invitation has ended, or it is for somebody else."))


def unanswered() -> QuerySet[Invitation]:
    """Those that wait at an open table, as far as the people at it can tell."""
    sender_sits = Seat.objects.filter(table=OuterRef("table"), player=OuterRef("sender"))
    return _not_taken_up().filter(
        Q(by_organiser=True) | Exists(sender_sits), status=Invitation.Status.WAITING
    )


def _not_taken_up() -> QuerySet[Invitation]:
    joined = Event.objects.filter(table=OuterRef("table"), player=OuterRef("recipient"))
    joined = joined.filter(type="joined", at__gte=OuterRef("created_at"))
    return Invitation.objects.filter(~Exists(joined), table__status=Status.OPEN)


def at_table(table_id: UUID) -> QuerySet[Invitation]:
    """For those who sit there: who is still to answer, and who has declined."""
    shown = Q(status=Invitation.Status.DECLINED) | Q(id__in=unanswered().filter(table=table_id))
    return _not_taken_up().filter(shown, table=table_id).select_related("sender", "recipient")


def waiting_for(player: Player) -> QuerySet[Invitation]:
    """None is shown across a block, whether with its sender or with anybody at its table."""
    welcome = agenda.without_blocked(Table.objects.filter(id=OuterRef("table")), player)
    return (
        unanswered()
        .filter(Exists(welcome), recipient=player, sender__is_active=True)
        .exclude(sender__in=BLOCKS.filter(player=player).values("other"))
        .exclude(sender__in=BLOCKS.filter(other=player).values("player"))
        .select_related("sender", "table")
        .order_by("-created_at")
    )


def find(player: Player, invitation_id: UUID) -> Invitation:
    if not (invitation := waiting_for(player).filter(id=invitation_id).first()):
        raise InvitationEnded
    return invitation


def describe(invitation: Invitation) -> Json:
    """For its recipient, who sees the table as a spectator would, and so not its invite."""
    table = invitation.table
    return {
        "id": invitation.id,
        "sender": invitation.sender.introduce(),
        "table": perspective.summary(table, list(table.seats.select_related("player")), None),
        "created_at": invitation.created_at,
    }
