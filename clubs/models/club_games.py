"""A club's finished games, whether they were played here or with real cards."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from clubs.models.clubs import Club
from games.models import Table
from players.models import NAME_LENGTH, Player

NOTE_LENGTH = 200


class ClubGame(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    club = models.ForeignKey(Club, models.CASCADE, related_name="games")
    table = models.OneToOneField(
        Table,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="Empty for a game that was played with real cards.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"A game of {self.club}"


class Sheet(models.Model):
    """One version of a game's result. A correction adds a sheet, so the old ones are its trace."""

    class Action(models.TextChoices):
        PLAYED = "played"
        ENTERED = "entered"
        CORRECTED = "corrected"
        STRUCK_OUT = "struck_out"
        RESTORED = "restored"

    game = models.ForeignKey(ClubGame, models.CASCADE, related_name="sheets")
    current = models.BooleanField(default=True)
    action = models.CharField(max_length=16, choices=Action)
    by = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    note = models.CharField(max_length=NOTE_LENGTH, blank=True)
    day = models.DateField(help_text="When the game ended, by the club's calendar.")
    form = models.JSONField(help_text="The rules `players`, `teams` and `card_points`.")
    form_id = models.CharField(max_length=16, help_text="The same for all games of one form.")
    counts = models.BooleanField(help_text="Not struck out, and not played against bots alone.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game"], name="sheet_one_current", condition=Q(current=True)
            )
        ]

    def __str__(self) -> str:
        return f"{self.game}, {self.day}"

    @property
    def is_struck_out(self) -> bool:
        return self.action == self.Action.STRUCK_OUT


class SheetLine(models.Model):
    """How one seat did. It is a player's, a named visitor's or a bot's."""

    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="lines")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="club_lines"
    )
    name = models.CharField(max_length=NAME_LENGTH, blank=True, help_text="A visitor's.")
    bot = models.CharField(max_length=16, blank=True)
    visitor = models.BooleanField(default=False, help_text="Was not a member, so is not ranked.")
    forfeited = models.BooleanField(default=False)
    score = models.IntegerField()
    place = models.PositiveSmallIntegerField()
    balance = models.SmallIntegerField(help_text="People beaten, less people lost to.")

    class Meta:
        ordering = ["place", "seat"]

    def __str__(self) -> str:
        return f"Seat {self.seat}: {self.score}"
