import pytest
from django.contrib import admin
from django.test import Client
from django.urls import reverse

from games.models import Round, Table
from players.models import Player
from tests.games.test_secrets import cards_written_in, hidden_from

MODELS = [model for model in admin.site._registry if model._meta.app_label == "games"]


@pytest.fixture
def staff(party):
    table = party()
    table.play_until(lambda view: len(view["rounds"][0]["tricks"]) == 2)
    client = Client()
    client.force_login(Player.objects.create_superuser("root", "root@example.org"))
    return client


def url(model, page, *args):
    return reverse(f"admin:games_{model._meta.model_name}_{page}", args=args)


def test_the_admin_shows_no_hidden_card_and_changes_nothing(staff):
    pages = [url(model, "changelist") for model in MODELS]
    rows = [row for model in MODELS for row in model.objects.all()]
    pages += [url(type(row), "change", row.pk) for row in rows]
    answers = [staff.get(page) for page in pages]
    text = "".join(answer.text for answer in answers)

    assert {answer.status_code for answer in answers} == {200}
    assert cards_written_in(text) >= set(Round.objects.get().plays)
    assert not cards_written_in(text) & hidden_from(None)
    assert Table.objects.get().secret not in text
    for page in ("change", "delete"):
        assert staff.post(url(Table, page, Table.objects.get().pk)).status_code == 403


@pytest.mark.parametrize(
    ("model", "query"), [(Round, "hands__icontains=QS"), (Table, "secret__gt=8")]
)
def test_a_hidden_column_cannot_be_searched(staff, model, query):
    assert staff.get(f"{url(model, 'changelist')}?{query}").status_code == 400
