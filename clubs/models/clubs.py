"""A club, its members, its tables and its seasons."""

import uuid

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from common.names import isolated
from games.models import Table
from games.models.table import new_invite
from players.models import Player

NAME_LENGTH = 60


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=NAME_LENGTH)
    invite = models.CharField(max_length=32, default=new_invite)
    rules = models.JSONField(default=dict, help_text="What its tables start from.")
    turn_seconds = models.PositiveIntegerField(null=True, blank=True)
    pause_weekends = models.BooleanField(default=False)
    time_zone = models.CharField(
        max_length=64, default="UTC", help_text="Where its days, seasons and weekends begin."
    )
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(
        null=True, blank=True, help_text="A closed club can only be read, and left."
    )

    def __str__(self) -> str:
        return isolated(self.name) or str(self.id)


class Member(models.Model):
    """Somebody who belongs to a club now. The row is deleted when they leave."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    organiser = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="member_once")]

    def __str__(self) -> str:
        return f"{self.player} in {self.club}"


class ClubTable(models.Model):
    """A table that was opened in a club. A contest's tables are not among these."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="in_club")
    club = models.ForeignKey(Club, models.CASCADE, related_name="tables")
    opened_by = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="+")
    batch = models.UUIDField(
        default=uuid.uuid4, db_index=True, help_text="Shared by tables opened together."
    )

    def __str__(self) -> str:
        return f"{self.table} in {self.club}"


class Leaver(models.Model):
    """Somebody who left a club during one of its games, which still counts for them."""

    table = models.ForeignKey(ClubTable, models.CASCADE, related_name="leavers", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="leaver_once")]

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"


class Season(models.Model):
    """A name for a range of the club's days. Seasons may overlap."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=NAME_LENGTH)
    first_day = models.DateField()
    last_day = models.DateField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="season_in_order", condition=Q(last_day__gte=F("first_day"))
            )
        ]

    def __str__(self) -> str:
        return isolated(self.name)
