"""Founding a club, and joining it."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from clubs import club_access as access
from clubs.models.clubs import Club, Member
from common.rest.problems import NotAuthenticated
from common.word_filter.checks import check_name
from players.models import Player

MOST_MEMBERS = 500
MOST_CLUBS = 50


@transaction.atomic
def create(founder: Player, name: str, **columns: Any) -> Member:
    check_name(name)
    club = Club.objects.create(name=name, **{"time_zone": founder.time_zone} | columns)
    return _admit(club, founder, organiser=True)


@transaction.atomic
def join(club_id: UUID, player: Player, invite: str) -> Member:
    """Joining twice does nothing."""
    access.lock(club_id)
    if known := player.memberships.filter(club=club_id).first():
        return known
    club = access.invited(club_id, invite)
    if club.members.count() >= MOST_MEMBERS:
        raise access.ClubLimit
    return _admit(club, player, organiser=False)


def _admit(club: Club, player: Player, organiser: bool) -> Member:
    # Deleting an account takes the same lock, and so either sees this row or is already done.
    if Player.objects.select_for_update(no_key=True).get(id=player.id).deleted_at:
        raise NotAuthenticated
    if player.memberships.count() >= MOST_CLUBS:
        message = _("You can belong to %(most)d clubs at most. Leave one first.")
        raise access.ClubLimit(message % {"most": MOST_CLUBS})
    return Member.objects.create(club=club, player=player, organiser=organiser)
