"""Bodies that spell out what is unset, as a generated Dart client does with null, [] and {}."""

import pytest

from games.rules.house import Rules
from tests.support.people import code
from tests.support.schema import exact_document


def spelled_out(shape, /, **given):
    fields = exact_document()["components"]["schemas"][shape]["properties"]
    empty = {"array": [], "object": {}}
    return {name: empty.get(field.get("type")) for name, field in fields.items()} | given


def terms(view):
    keys = ("name", "visibility", "preset", "rules", "turn_seconds", "hints", "memory_aid")
    return {key: view[key] for key in keys}


@pytest.mark.parametrize("given", [{}, {"preset": "week"}, {"turn_seconds": 30, "hints": False}])
def test_a_table_is_the_same_whether_or_not_the_rest_is_spelled_out(person, given):
    me = person()

    assert terms(me.create(**spelled_out("NewTable", **given))) == terms(me.create(**given))


def test_unset_rules_are_those_of_the_preset(person):
    rules = spelled_out("HouseRules", must_break_hearts=False, sun=0)

    view = person().create(preset="evening", rules=rules)

    assert view["rules"] == Rules(target_score=50, must_break_hearts=False).to_json()


def test_a_null_target_beside_a_number_of_rounds_means_no_target(person):
    view = person().create(rules=spelled_out("HouseRules", max_rounds=4))

    assert (view["rules"]["target_score"], view["rules"]["max_rounds"]) == (None, 4)


def test_null_keeps_its_meaning_in_a_body_that_has_no_other_null(person):
    me = person()
    me.call("PATCH", "/me", {"avatar": "fox"})
    endless = {"rules": {"target_score": None, "max_rounds": None}}

    assert me.create(preset="week", turn_seconds=None)["turn_seconds"] is None
    assert "avatar" not in me.call("PATCH", "/me", {"avatar": None})
    assert code(me.send("POST", "/tables", endless)) == (400, "invalid")


def test_a_change_leaves_alone_what_is_unset(person):
    me = person()
    me.call("PATCH", "/me", {"avatar": "fox"})
    table = me.create(preset="week", hints=True, rules={"max_rounds": 12})
    path = f"/tables/{table['id']}"
    orders = me.call("PUT", f"{path}/orders", {"habit": "brisk", "rounds": {"1": {"lead": ["3D"]}}})
    rename = spelled_out("PatchedTerms", name="Friday", rules=spelled_out("HouseRules"))

    profile = me.call("PATCH", "/me", spelled_out("PatchedProfile", name="South"))
    renamed = me.call("PATCH", path, rename)
    changed = me.call("PATCH", f"{path}/orders", spelled_out("PatchedOrders", forced=True))

    assert (profile["name"], profile["avatar"]) == ("South", "fox")
    assert terms(renamed) == terms(table) | {"name": "Friday"}
    assert changed == orders | {"forced": True}


def test_nested_objects_and_maps_may_have_unset_keys(person):
    me = person()
    path = f"/tables/{me.create()['id']}/orders"
    lists = {"follow": {"s": ["duck"], "H": None}, "discard": [], "lead": None}

    given = me.call("PUT", path, {"rounds": {"1": lists, "2": None}})

    assert given == me.call("PUT", path, {"rounds": {"1": {"follow": {"S": ["duck"]}}}})


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/guests", {"name": None}, "name"),
        ("/tables", {"name": None, "colour": None}, "colour"),
        ("/tables", {"rules": {"moon": None, "colour": None}}, "rules"),
        ("/tables", {"bots": [None]}, "bots"),
        ("/tables", {"rules": {"passing": []}}, "rules"),
    ],
)
def test_what_is_missing_unknown_or_empty_is_still_refused_by_name(person, path, body, field):
    response = person().send("POST", path, body)

    assert (code(response), list(response.json()["errors"])) == ((400, "invalid"), [field])
