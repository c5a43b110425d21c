"""A program that was written against a release keeps working: its imports and its API."""

import subprocess
import sys
from copy import deepcopy
from importlib import import_module

import pytest

from games.rules import events
from hearts_site.generators import ALWAYS_GIVEN
from tests.operating.breaking import breaks
from tests.operating.keep_interfaces import INTERFACES, always_given, read
from tests.support.service import ROOT

RELEASES = sorted(INTERFACES.iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


@each_release
def test_every_released_name_can_be_imported(release):
    command = [sys.executable, "-m", "tests.operating.old_imports", release / "names.txt"]

    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == []


def test_an_old_name_is_the_very_thing_that_has_the_new_name():
    from players.rest.problems import NotFound

    from games.actions.schedule import claim_overdue

    assert claim_overdue is import_module("games.actions.sweeping").claim_overdue
    assert NotFound is import_module("common.rest.problems").NotFound
    with pytest.raises(ModuleNotFoundError, match=r"players\.rest\.nothing"):
        import_module("players.rest.nothing")


def test_an_admin_page_may_list_its_actions_under_their_old_name():
    released = import_module("games.admin.tables").TableAdmin

    class Fewer(released):
        deeds = released.deeds[:1]

    assert Fewer.actions_on_page == released.actions_on_page[:1] != released.deeds


def test_a_typed_event_equals_the_plain_one_that_the_rules_used_to_give():
    typed = events.Drew(cards=("2C",), dealer=0)
    plain = events.Event("drew", {"cards": ["2C"], "dealer": 0})

    assert (typed == plain, plain == typed, typed == events.Event("drew")) == (True, True, False)


def test_an_old_name_works_as_a_programs_first_import():
    subprocess.run(
        [sys.executable, "-c", "from games.presets import PRESETS"], cwd=ROOT, check=True
    )


@each_release
def test_the_api_has_no_breaking_difference_from_a_release(release):
    assert list(breaks(read(release / "openapi.yaml"), read(ROOT / "docs/openapi.yaml"))) == []


@pytest.fixture(scope="module")
def released():
    return read(RELEASES[0] / "openapi.yaml")


@pytest.fixture(scope="module")
def current():
    return read(ROOT / "docs/openapi.yaml")


def field(shapes, dotted):
    shape, name = dotted.split(".")
    return shapes[shape]["properties"][name]


def test_the_fields_that_every_server_gives_are_those_of_each_shapes_first_release():
    assert always_given() == ALWAYS_GIVEN


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (lambda paths, _: paths.pop("/api/v1/presets"), "presets is gone"),
        (lambda _, shapes: shapes["View"]["properties"].pop("seq"), "seq is gone"),
        (lambda _, shapes: shapes["View"]["required"].remove("seq"), "seq has changed"),
        (lambda _, shapes: shapes["View"]["properties"]["seq"].update(type="string"), "type"),
        (lambda _, shapes: shapes["View"]["properties"]["seq"].update(nullable=True), "null"),
        (lambda _, shapes: shapes["NewTable"].update(required=["name"]), "name has changed"),
        (lambda _, shapes: shapes["NewTable"]["properties"]["name"].update(maxLength=3), "strict"),
        (lambda _, shapes: field(shapes, "NewTable.visibility")["enum"].pop(), "a value"),
        (lambda _, shapes: field(shapes, "NewTable.name").update(enum=["a"]), "closed"),
        (lambda _, shapes: field(shapes, "View.status")["x-extensible-enum"].pop(), "a value"),
        (lambda _, shapes: shapes["Event"]["x-variants"].pop("played"), "PlayedEvent is gone"),
        (lambda _, shapes: shapes["PlayedEvent"]["required"].remove("card"), "card has changed"),
        (lambda _, shapes: field(shapes, "TrickTakenEvent.points").update(type="array"), "type"),
    ],
)
def test_a_breaking_difference_is_found(released, current, change, told):
    changed = deepcopy(current)
    change(changed["paths"], changed["components"]["schemas"])

    assert any(told in sentence for sentence in breaks(released, changed))
