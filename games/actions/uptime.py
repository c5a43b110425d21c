"""Nobody loses time while the server is down. A gap between two sweeps counts as an outage.

Time is given back only when a deadline is reached, so an outage costs nothing for each table.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.clock import Clock
from games.models import Outage, Pulse
from games.waiting import Wait

#: Sweeps come every second.
LONGEST_GAP = timedelta(seconds=3)


@transaction.atomic
def beat() -> None:
    """Note that the server is up, and any outage that this ends."""
    pulse, _ = Pulse.objects.select_for_update().get_or_create({"at": timezone.now()}, id=1)
    now = timezone.now()
    if now - pulse.at > LONGEST_GAP:
        Outage.objects.create(starts_at=pulse.at, ends_at=now)
    Pulse.objects.update(at=now)


def is_beating() -> bool:
    """Whether beat, Redis and a worker have got a sweep through in the last minute."""
    return Pulse.objects.filter(at__gt=timezone.now() - timedelta(minutes=1)).exists()


def downtime(since: datetime) -> timedelta:
    outages = Outage.objects.filter(ends_at__gt=since)
    return sum((outage.ends_at - max(outage.starts_at, since) for outage in outages), timedelta())


def credit(wait: Wait, clock: Clock) -> bool:
    """Add to a turn's deadline the outages that its clock ran through. True if there were any."""
    before = wait.deadline
    outages = Outage.objects.filter(ends_at__gt=wait.credited_at or wait.since)
    for outage in outages.order_by("ends_at"):
        if wait.deadline and outage.starts_at < wait.deadline:
            lost = clock.between(max(outage.starts_at, wait.since), outage.ends_at)
            wait.deadline, wait.credited_at = clock.after(wait.deadline, lost), outage.ends_at
    return wait.deadline != before
