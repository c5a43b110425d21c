"""Table talk, and its mutes and blocks."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.models.table import Table
from players.models import Player

MESSAGE_LENGTH = 500


class Message(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="messages")
    player = models.ForeignKey(Player, models.CASCADE, related_name="messages")
    text = models.CharField(max_length=MESSAGE_LENGTH)
    at = models.DateTimeField(default=timezone.now)
    hidden_at = models.DateTimeField(null=True, blank=True, help_text="When staff hid it.")

    def __str__(self) -> str:
        return self.text


class Avoidance(models.Model):
    """`player` does not want to hear from `other` or, with a block, to be joined by them."""

    class Kind(models.TextChoices):
        MUTE = "mute"
        BLOCK = "block"

    player = models.ForeignKey(Player, models.CASCADE, related_name="avoids", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="avoided_by")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "other", "kind"], name="avoidance_once"),
            models.CheckConstraint(name="avoidance_of_another", condition=~Q(player=F("other"))),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind} {self.other}"
