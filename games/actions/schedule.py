"""The database is the schedule: `Table.due_at` says when the server must next act."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import F, Q
from django.utils import timezone

from games.models import Table
from games.snapshot import Snapshot
from games.waiting import Wait, waits

#: How long the sweeper gives a message that it sent, before it sends another.
RESEND_AFTER = timedelta(seconds=5)
SWEEP_SIZE = 500
LONGEST_PUT_OFF = timedelta(minutes=10)


def is_due(due_at: datetime | None, now: datetime) -> bool:
    return due_at is not None and due_at <= now


def plan(snapshot: Snapshot, now: datetime) -> None:
    """Bring a locked table's `waiting` and `due_at` up to date with its game."""
    table = snapshot.table
    known = {wait.turn: wait for wait in waits(table)}
    turns = snapshot.game.turns() if table.is_live else []
    waiting = [known.get(turn) or Wait(turn, now) for turn in turns]
    table.waiting = [wait.to_json() for wait in waiting]
    table.due_at = min((w.since for w in waiting if snapshot.seat(w.turn.seat).bot), default=None)
    table.failures = 0


def claim_overdue() -> list[UUID]:
    """The tables that are due and need a message, the longest waiting first."""
    now = timezone.now()
    unswept = Q(swept_at=None) | Q(swept_at__lt=F("due_at")) | Q(swept_at__lt=now - RESEND_AFTER)
    overdue = Table.objects.filter(unswept, due_at__lte=now).order_by("due_at")
    table_ids = list(overdue.values_list("id", flat=True)[:SWEEP_SIZE])
    if table_ids:
        Table.objects.filter(id__in=table_ids).update(swept_at=now)
    return table_ids


def put_off(table_id: UUID) -> None:
    """Try a failing table later, and later each time, so that it cannot hold up the rest."""
    table = Table.objects.filter(id=table_id, due_at__isnull=False)
    for failures in table.values_list("failures", flat=True):
        delay = min(timedelta(seconds=2 ** min(failures, 20)), LONGEST_PUT_OFF)
        table.update(failures=failures + 1, due_at=timezone.now() + delay)
