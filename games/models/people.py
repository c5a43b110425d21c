"""What the games know about a player, across tables."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from games.models.table import Table
from players.models import Player


class DefaultOrders(models.Model):
    """Standing orders for every table. A seat's own orders override them key by key."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="default_orders"
    )
    orders = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "default orders"

    def __str__(self) -> str:
        return f"Default orders of {self.player}"


class Holiday(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="holidays")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.CheckConstraint(
                name="holiday_in_order", condition=Q(ends_at__gte=F("starts_at"))
            )
        ]

    def __str__(self) -> str:
        return f"A holiday of {self.player}"


class Rating(models.Model):
    """OpenSkill's estimate of a player, who has one from their first rated game on."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="rating")
    mu = models.FloatField()
    sigma = models.FloatField()
    value = models.IntegerField(help_text="What is shown, and what the leaderboard goes by.")
    games = models.PositiveIntegerField(default=0)

    class Meta:
        indexes = [models.Index(fields=["-value", "-player"], name="rating_leaderboard")]

    def __str__(self) -> str:
        return f"{self.player}: {self.value}"


class Result(models.Model):
    """How one person did in one finished game. Statistics are sums of these."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="results")
    seat = models.PositiveSmallIntegerField()
    place = models.PositiveSmallIntegerField(help_text="From 1. Equal totals share a place.")
    won = models.BooleanField()
    forfeited = models.BooleanField(help_text="Left, or at a rated table was away too much.")
    rounds = models.PositiveSmallIntegerField()
    points = models.SmallIntegerField(help_text="The sum of the seat's scores.")
    moons = models.PositiveSmallIntegerField()
    queens = models.PositiveSmallIntegerField()
    rating_before = models.IntegerField(null=True, blank=True)
    rating_after = models.IntegerField(null=True, blank=True)
    at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "player"], name="result_once")]

    def __str__(self) -> str:
        return f"{self.player} in place {self.place}"


class IdempotencyKey(models.Model):
    """A request that created something, so that sending it again creates nothing."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64, help_text="A hash of the route and the body.")
    created_id = models.CharField(max_length=36)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "key"], name="key_used_once")]

    def __str__(self) -> str:
        return self.key


class MatchLock(models.Model):
    """Quick matches for a preset take turns on its row, so that two who ask at once meet."""

    preset = models.CharField(max_length=24, primary_key=True)

    def __str__(self) -> str:
        return self.preset
