"""The clubs' part in exporting an account, deleting it, and moving a guest's things to one."""

from django.db import transaction
from django.db.models import F
from django.dispatch import receiver

from clubs import club_access as access
from clubs.actions import members
from clubs.models.club_games import Sheet, SheetLine
from clubs.models.clubs import ClubTable, Leaver, Member
from common.rest.problems import NotAuthenticated
from games import signals
from games.actions.seats import is_deleted
from games.reading.export import rows_of
from games.rules.sight import Json
from players.models import Player


@receiver(signals.exporting)
def export(player: Player, **_: object) -> Json:
    memberships = player.memberships.annotate(name=F("club__name"))
    lines = player.club_lines.filter(sheet__current=True).annotate(
        club=F("sheet__game__club"),
        game=F("sheet__game"),
        table=F("sheet__game__table"),
        day=F("sheet__day"),
        counts=F("sheet__counts"),
    )
    results = ("club", "game", "table", "day", "counts", "score", "place", "balance")
    return {
        "clubs": rows_of(memberships, "club", "name", "organiser", "joined_at"),
        "club_games_under_way_on_leaving": rows_of(Leaver.objects.filter(player=player), "table"),
        "club_results": rows_of(lines, *results),
        "club_entries": rows_of(Sheet.objects.filter(by=player), "game", "action", "at", "note"),
    }


@receiver(signals.deleting)
def forget(player: Player, **_: object) -> None:
    """Their lines stay, as those of a former player, since other people's places rest on them."""
    for club_id in list(player.memberships.values_list("club", flat=True)):
        members.drop(club_id, player)
    Leaver.objects.filter(player=player).delete()
    Sheet.objects.filter(by=player).update(note="")
    ClubTable.objects.filter(opened_by=player).update(opened_by=None)


@receiver(signals.transferring)
def transfer(guest: Player, account: Player, **_: object) -> None:
    for member in list(guest.memberships.all()):
        _move(member, account)
    # Nobody is in a game twice, so a game in which both played stays as it is.
    shared = account.club_lines.values("sheet__game")
    SheetLine.objects.filter(player=guest).exclude(sheet__game__in=shared).update(player=account)
    Leaver.objects.filter(player=guest).exclude(table__leavers__player=account).update(
        player=account
    )
    Sheet.objects.filter(by=guest).update(by=account)
    ClubTable.objects.filter(opened_by=guest).update(opened_by=account)


@transaction.atomic
def _move(member: Member, account: Player) -> None:
    access.lock(member.club_id)
    if is_deleted(account):
        raise NotAuthenticated
    guests = Member.objects.filter(id=member.id)
    if (own := account.memberships.filter(club=member.club_id)).exists():
        if guests.filter(organiser=True).exists():
            own.update(organiser=True)
        guests.delete()
    else:
        guests.update(player=account)
