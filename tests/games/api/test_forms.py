"""Opening, filling and finding tables for three to six, with partners, or with other values."""

import pytest

from games.models import Table
from games.rules.house import FORM_KEYS, Rules
from tests.support.people import code


def errors(response):
    assert code(response) == (400, "invalid")
    return response.json()["errors"]


def sitters(view):
    return [seat["bot"] or (seat["player"] and seat["player"]["name"]) for seat in view["seats"]]


def deal_for(players):
    deck = Rules(players=players).form.deck
    return [list(deck[seat::players]) for seat in range(players)]


def test_the_view_spells_out_the_form(person):
    view = person().create(preset="black_maria", rules={"players": 6, "teams": True})

    form = view["form"]
    assert form["sides"] == [[0, 3], [1, 4], [2, 5]]
    assert (form["standard"], form["hand_size"], form["all_points"]) == (False, 8, 43)
    assert form["suits"][0] == {"suit": "C", "ranks": "456789TJQKA", "points": [0] * 11}
    assert form["suits"][3]["points"][-3:] == [13, 10, 7]
    assert (view["preset"], view["unrated_because"][0]) == (None, "other_form")


@pytest.mark.parametrize(
    ("rules", "keys"),
    [
        ({"players": 3, "teams": True}, {"players", "teams"}),
        ({"players": 5, "passing": ["across"]}, {"players", "passing"}),
        ({"players": 3, "card_points": {"2d": 1}}, {"players", "card_points"}),
        ({"card_points": {"KS": 10}, "sun": 30}, {"card_points", "sun"}),
    ],
)
def test_impossible_rules_are_refused_with_their_keys(person, rules, keys):
    host = person()
    path = f"/tables/{host.create()['id']}"

    for method, route in (("POST", "/tables"), ("PATCH", path)):
        faults = errors(host.send(method, route, {"rules": rules}))["rules"]
        assert {fault.partition(":")[0] for fault in faults} == keys


def test_the_usual_passes_follow_the_number_of_players(person):
    host = person()
    table = host.create(preset="week", rules={"players": 3})
    assert table["rules"]["passing"] == ["left", "right", "hold"]

    six = host.call("PATCH", f"/tables/{table['id']}", {"rules": {"players": 6}})

    assert (six["rules"]["passing"], len(six["seats"])) == (["left", "right", "across", "hold"], 6)


def test_rules_sent_back_by_a_client_that_knows_no_forms_keep_the_form(person):
    host = person()
    table = host.create(preset="three")
    known = {key: value for key, value in table["rules"].items() if key not in FORM_KEYS}

    changed = host.call("PATCH", f"/tables/{table['id']}", {"rules": known | {"boards": 2}})

    assert changed["rules"] == table["rules"] | {"boards": 2}


def test_a_table_that_shrinks_moves_its_bots_in_and_starts_when_that_fills_it(person):
    host = person("Ann")
    path = f"/tables/{host.create(preset='six', bots=['easy', 'medium'])['id']}"

    five = host.call("PATCH", path, {"rules": {"players": 5}})
    three = host.call("PATCH", path, {"rules": {"players": 3, "seating": "join"}})

    assert (sitters(five), five["status"]) == (["Ann", None, None, "medium", "easy"], "open")
    assert sorted(sitters(three)) == ["Ann", "easy", "medium"]
    assert len(three["turns"][0]["options"]) == 17


@pytest.mark.parametrize(
    ("table", "field", "cause"),
    [
        ({"preset": "five", "bots": ["easy"] * 3}, "rules", "4 seats are taken"),
        ({"deals": [deal_for(4)]}, "deals", "3 hands of 17"),
    ],
)
def test_a_change_of_form_must_fit_what_the_table_already_has(person, table, field, cause):
    host = person()
    before = host.create(**table)

    refused = host.send("PATCH", f"/tables/{before['id']}", {"rules": {"players": 3}})

    assert cause in errors(refused)[field][0]
    assert host.view(before["id"]) == before


def test_a_change_of_form_keeps_the_expert_and_the_hints(person):
    host = person()
    table = host.create(bots=["expert"], hints=True)

    three = host.call("PATCH", f"/tables/{table['id']}", {"rules": {"players": 3}})

    assert (sitters(three)[1:], three["hints"]) == ([None, "expert"], True)


def test_bots_of_any_level_sit_in_any_form_but_leave_a_seat(person):
    host = person()
    table = host.create(preset="partners")

    crowded = host.send("POST", "/tables", {"preset": "three", "bots": ["easy"] * 3})
    seated = host.call("PUT", f"/tables/{table['id']}/seats/1", {"bot": "expert"})

    assert "at most 2" in errors(crowded)["bots"][0]
    assert sitters(seated)[1] == "expert"
    assert sitters(host.create(preset="spot", bots=["easy", "hard"]))[2:] == ["easy", "hard"]
    assert host.create(preset="six", bots=["hard"] * 5)["status"] == "seating"


def test_prepared_deals_are_of_the_table_s_deck(person):
    host, deal = person(), deal_for(5)
    terms = {"rules": {"players": 5, "seating": "join"}, "bots": ["easy"] * 4}

    view = host.create(deals=[deal], **terms)
    assert set(view["rounds"][0]["hand"]) == set(deal[0])

    deal[0][0] = "2C"
    assert (
        "2C is left out"
        in errors(host.send("POST", "/tables", terms | {"deals": [deal]}))["deals"][0]
    )


@pytest.mark.parametrize(
    ("method", "route", "body"),
    [
        ("PUT", "", {"bot": "easy"}),
        ("DELETE", "", None),
        ("PUT", "/player", {}),
        ("POST", "/stand-in", None),
        ("POST", "/invite", None),
    ],
)
def test_a_seat_that_the_table_lacks_is_not_found(person, method, route, body):
    host = person()
    table = host.create(preset="three", bots=["easy"] * (2 if method == "POST" else 0))

    refused = host.send(method, f"/tables/{table['id']}/seats/3{route}", body)

    assert code(refused) == (404, "not_found")


def test_other_forms_are_listed_and_matched_only_for_those_who_ask(person):
    host, seeker = person(), person()
    presets = ("classic", "omnibus", "three", "partners", "spot")
    ids = {key: host.create(preset=key, visibility="public")["id"] for key in presets}
    released = Table.objects.get(id=ids["classic"])
    released.rules = {key: value for key, value in released.rules.items() if key not in FORM_KEYS}
    released.save()

    def listed(someone, query):
        return {table["preset"] for table in someone.everything(f"/tables?{query}")}

    assert listed(seeker, "status=open") == {"classic", "omnibus"}
    assert listed(seeker, "any_form=true") == listed(host, "mine=true") == set(presets)
    assert listed(seeker, "preset=spot") == {"spot"}
    assert seeker.call("POST", "/quick-match")["id"] not in ids.values()
    assert person().call("POST", "/quick-match", {"preset": "spot"})["id"] == ids["spot"]
    evening = person().call("POST", "/quick-match?any_form=true", {"preset": "evening"})
    assert evening["preset"] == "evening"
    assert person().call("POST", "/quick-match?any_form=true")["id"] == ids["three"]


def test_a_game_begun_before_there_were_forms_can_still_switch_its_memory_aid(party):
    table = party()
    released = {key: value for key, value in table.view()["rules"].items() if key not in FORM_KEYS}
    Table.objects.update(rules=released)

    view = table.people[0].call("PATCH", table.path, {"memory_aid": False})

    assert (view["memory_aid"], view["form"]["standard"]) == (False, True)
    assert Table.objects.get().rules == released
