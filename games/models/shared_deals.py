"""Deals that many tables play."""

from django.db import models
from django.utils import timezone

from games.models.table import new_secret
from games.rules import deals


class SharedDeals(models.Model):
    """One secret for many tables, which therefore deal the same cards to the same seats."""

    secret = models.CharField(max_length=64, default=new_secret, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    revealed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        verbose_name_plural = "shared deals"

    def __str__(self) -> str:
        return f"Shared deals {self.id}"

    @property
    def fairness(self) -> dict[str, str | None]:
        """What anybody may be shown."""
        return {
            "commitment": deals.commitment(bytes.fromhex(self.secret)),
            "secret": self.secret if self.revealed_at else None,
        }
