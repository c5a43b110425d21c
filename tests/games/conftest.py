from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from allauth.account.models import EmailAddress
from django.utils import timezone

from games.actions import uptime
from games.actions.advance import advance
from games.models import Pulse, Table
from players.models import Player


class Time:
    """A clock that stands still until a test moves it, and a server that keeps up with it."""

    def __init__(self, traveller):
        self.traveller = traveller

    def set(self, moment):
        self.traveller.move_to(moment)
        Pulse.objects.update(at=moment)

    def passes(self, **length):
        """With the server up all the while."""
        self.set(timezone.now() + timedelta(**length))
        self.sweep()

    def is_lost(self, **length):
        """With the server down."""
        self.sweep()
        self.traveller.shift(timedelta(**length))

    def sweep(self):
        uptime.beat()
        for table_id in Table.objects.filter(due_at__lte=timezone.now()).values_list(
            "id", flat=True
        ):
            advance(table_id)

    def ahead(self, **length):
        """A time to come, as the API writes it."""
        return (timezone.now() + timedelta(**length)).isoformat().replace("+00:00", "Z")


@pytest.fixture
def time(db):
    a_monday = datetime(2027, 1, 4, 9, tzinfo=UTC)
    with time_machine.travel(a_monday, tick=False) as traveller:
        yield Time(traveller)


@pytest.fixture
def member(person):
    """Makes players with an account and a verified address."""

    def make(name):
        someone, email = person(name), f"{name}@example.org".lower()
        Player.objects.filter(id=someone.id).update(username=name, email=email)
        EmailAddress.objects.create(user_id=someone.id, email=email, verified=True, primary=True)
        return someone

    return make
