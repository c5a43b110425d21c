import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from players.models import Player


@pytest.fixture
def staff(db):
    """Makes signed-in browsers of a new member of staff, or of a player who becomes one."""

    def make(*powers, superuser=False, player=None, **columns):
        user = Player.objects.get(id=player.id) if player else Player.objects.create(name="Staff")
        columns |= {"username": f"staff-{user.id.hex[:6]}", "is_superuser": superuser}
        Player.objects.filter(id=user.id).update(is_staff=True, **columns)
        user.groups.add(Group.objects.get(name="Historian"))
        user.user_permissions.set(Permission.objects.filter(codename__in=powers))
        client = Client()
        client.force_login(user)
        client.user = user
        return client

    return make


@pytest.fixture
def root(staff):
    return staff(superuser=True)
