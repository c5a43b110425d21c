"""Removing rows that have served their purpose."""

from datetime import timedelta

from django.utils import timezone

from games.actions.schedule import LONGEST_SILENCE
from games.models import IdempotencyKey, Outage

KEYS_ARE_KEPT = timedelta(days=30)


def tidy() -> None:
    now = timezone.now()
    IdempotencyKey.objects.filter(created_at__lt=now - KEYS_ARE_KEPT).delete()
    Outage.objects.filter(ends_at__lt=now - 2 * LONGEST_SILENCE).delete()
