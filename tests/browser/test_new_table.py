"""The form for a table in every form of the game, and choosing seats and partners."""

import re

import pytest

from games.rules.form import SPOT
from games.state.presets import PRESETS
from tests.browser.driving import button, call, expect, finished_game, guest, sit
from tests.browser.test_lobby import invite_of

TABLE = re.compile("/tables/([0-9a-f-]{36})$")


@pytest.fixture
def form(visitor):
    page = guest(visitor())
    page.goto("/tables/new")
    return page


def tick(page, *labels):
    for label in labels:
        page.get_by_label(label).first.check()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def opened(page, label="Open the table"):
    button(page, label).click()
    page.wait_for_url(TABLE)
    return call(page, "GET", f"/tables/{TABLE.search(page.url)[1]}")


def offered(select):
    return select.locator("option:enabled").all_text_contents()


def names(view):
    return [seat["player"]["name"] if seat["player"] else seat["bot"] for seat in view["seats"]]


@pytest.mark.parametrize("key", PRESETS)
def test_each_preset_is_one_tap_away(form, key):
    tick(form, str(PRESETS[key].name))

    view = opened(form)

    assert (view["preset"], view["rules"]) == (key, PRESETS[key].rules.to_json())
    expect(form.locator(".seats li")).to_have_count(PRESETS[key].rules.players)


def test_one_person_gets_three_bots_at_any_level(form):
    tick(form, "Just me")
    form.get_by_label("Their strength").select_option("hard")

    assert sorted(names(opened(form))) == ["South", "hard", "hard", "hard"]


def test_a_pace_and_variations_combine(form):
    tick(form, "Six players", "A quick evening", "Partners", "Black Maria", "Spot Hearts")
    expect(form.locator("#summary")).to_contain_text("6 players · Partners")
    expect(form.locator("#worth")).to_contain_text("146 points in a deal")
    expect(form.locator("#estimate")).to_contain_text("only a rough guess")
    expect(form.locator("#rating")).to_contain_text("Ratings are for four players")

    view = opened(form)

    rules = view["rules"]
    assert (rules["players"], rules["teams"], rules["seating"]) == (6, True, "join")
    assert (rules["target_score"], view["turn_seconds"]) == (250, 60)
    assert [rules["card_points"][card] for card in ("KS", "QS", "AH")] == [10, 25, 14]


def test_what_five_cannot_do_is_not_offered_and_comes_back_with_four(form):
    unfold(form, "Clock and table")
    unfold(form, "House rules")
    tick(form, "Allow hints")
    tick(form, "Five players")

    for label in ("Partners", "A rated game"):
        expect(form.get_by_label(label).first).to_be_disabled()
    expect(form.get_by_label("Allow hints")).to_be_checked()
    expect(form.locator("[name='2C']")).to_be_disabled()
    assert offered(form.locator("#add-pass"))[1:] == ["Pass left", "Pass right", "No pass"]
    assert offered(form.locator("[name=bots]")) == ["No bots", "1"]
    assert offered(form.locator("[name=opening_lead]"))[0] == "Three of clubs"

    tick(form, "Four players")

    expect(form.locator("#passes")).to_contain_text("Pass across")


def test_the_expert_stays_chosen_for_another_form(form):
    tick(form, "Just me")
    form.get_by_label("Their strength").select_option("expert")

    tick(form, "Black Maria")

    assert names(opened(form)).count("expert") == 3


def test_an_own_cycle_of_passes_must_suit_the_players(form):
    unfold(form, "House rules")
    form.locator("#add-pass").select_option("left")

    tick(form, "Three players")

    expect(form.get_by_role("alert")).to_contain_text("3 players cannot do: Pass across")
    button(form, "Remove: Pass across").click()
    assert opened(form)["rules"]["passing"] == ["left", "right", "hold", "left"]


def test_any_card_gets_a_value_and_the_host_finds_it_again(form):
    tick(form, "Three players", "Black Maria")
    unfold(form, "Card values")
    form.get_by_label("Ten of clubs").fill("5")
    form.get_by_role("spinbutton", name="Queen of spades").fill("0")
    values = {"TC": 5, "QS": 0, "KS": 10, "AS": 7}
    assert opened(form)["rules"]["card_points"] == values
    expect(form.locator(".terms")).to_contain_text("35 points in a deal")

    form.get_by_role("link", name="Change the terms").click()
    expect(form.get_by_label("Three players")).to_be_checked()
    expect(form.get_by_label("Black Maria")).to_be_checked()
    tick(form, "Five players")

    rules = opened(form, "Save")["rules"]
    assert (rules["players"], rules["card_points"]) == (5, values)


def test_the_servers_refusal_stands_beside_its_field(form):
    def spoil(route):
        body = route.request.post_data_json
        route.continue_(post_data=body | {"rules": body["rules"] | {"sun": 5}})

    form.route("**/api/v1/tables", spoil)

    button(form, "Open the table").click()

    expect(form.locator("label:has([name=sun]) + .error")).to_contain_text("from 27 to 104")
    expect(form.locator("[name=sun]")).to_be_focused()


def test_a_friend_chooses_a_partner_on_the_invitation(visitor, site):
    page, host, west = visitor(), site.person("Host"), site.person("West")
    view = host.create(preset="partners")
    west.join(view)
    page.goto(f"/join/{view['code']}")
    expect(page.locator("#terms")).to_contain_text("Partners")

    page.get_by_label("Your name").fill("Anna")
    tick(page, "Be the partner of West")

    assert names(opened(page, "Take a seat")) == ["Host", "West", None, "Anna"]
    expect(page.locator(".seats li", has_text="Your partner")).to_contain_text("West")


def test_a_partner_who_was_taken_meanwhile_is_not_swapped_for_another(visitor, site):
    page, host = guest(visitor()), site.person("Host")
    view = host.create(preset="partners")
    page.goto(invite_of(view))
    tick(page, "Be the partner of Host")
    join = {"invite": view["invite"], "seat": 2}
    site.person("Quick").call("POST", f"/tables/{view['id']}/join", join)

    button(page, "Take a seat").click()

    expect(page.get_by_role("alert")).to_have_text("That seat is taken.")
    expect(page.get_by_label("Be the partner of Host")).to_be_disabled()
    tick(page, "Start a new pair")
    assert opened(page, "Take a seat")["you"] == 1


def test_people_change_seats_in_the_lobby_and_only_the_host_moves_another(visitor):
    host, friend = guest(visitor(), "Host"), guest(visitor(), "Anna")
    table = sit(host, preset="partners", rules={"players": 6}, bots=["easy"])
    friend.goto(host.get_by_label("Invite link").input_value())
    tick(friend, "Start a new pair")
    button(friend, "Take a seat").click()

    friend.locator("[data-seat='3']").get_by_role("button", name="Sit here").click()
    expect(host.locator(".seats li", has_text="Your partner")).to_contain_text("Anna")
    friend.locator("[data-seat='5']").get_by_role("button", name="Swap seats").click()
    expect(host.locator(".seats li", has_text="Your partner")).to_contain_text("Easy bot")
    expect(friend.locator("[data-seat='0'] button")).to_have_count(0)
    host.locator("[data-seat='5']").get_by_role("button", name="Swap seats").click()

    expect(friend.locator("[data-seat='0']")).to_have_class("mine")
    expect(host.locator("[data-seat='5']")).to_have_class("mine")
    view = call(host, "GET", f"/tables/{table}")
    assert names(view) == ["Anna", None, None, "easy", None, "Host"]
    assert offered(host.get_by_label("Add a bot").first)[1:] == [
        f"{level} bot" for level in ("Easy", "Medium", "Hard", "Expert")
    ]


def test_an_invitation_with_one_long_word_fits_a_phone(visitor, site):
    page, view = visitor(), site.person().create(name="W" * 80, preset="spot")

    page.goto(invite_of(view))

    expect(page.locator(".terms")).to_contain_text("129 points in a deal")
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_home_page_finds_players_for_another_form_and_lists_their_table(visitor):
    first, second = guest(visitor(), "Opener"), guest(visitor())
    first.goto("/")
    unfold(first, "Three to six players")
    first.locator("[data-preset=five]").click()
    expect(first.locator(".seats li")).to_have_count(5)

    second.goto("/")

    expect(second.locator("#open li", has_text="Opener")).to_contain_text("5 players")


def test_a_profile_keeps_each_forms_figures_apart(visitor):
    page = guest(visitor())
    finished_game(page)
    spot = call(page, "GET", f"/tables/{finished_game(page, card_points=dict(SPOT))}")

    page.goto(f"/players/{call(page, 'GET', '/me')['id']}")

    expect(page.locator("#by-form h3")).to_have_count(2)
    figures = page.locator("#by-form > div", has_text="Spot Hearts").locator("dd")
    expect(figures.nth(2)).to_have_text(str(spot["seats"][spot["you"]]["total"]))
